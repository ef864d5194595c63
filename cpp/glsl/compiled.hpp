// A site's shader on the GPU: a program for each pass, and the textures that it expects. Compiling
// may take seconds, so this outlasts a renderer, and is dropped only with the context.
#pragma once

#include "gfx/foreign.hpp"
#include "glsl/project.hpp"

namespace backlit::glsl {

class Compiled {
 public:
  Project project;
  /// The page's number for it, which comes back with the values of its uniforms.
  int revision = 0;

  /// Starts to compile one of the readings of dialect.hpp. Returns false if there is no such one.
  bool compile(int pass, int reading);
  /// Compiles again what `dropGraphics` dropped.
  void restore();
  void dropGraphics() { passes_ = {}; }

  gfx::ForeignProgram& program(int pass) { return passes_[pass].program; }
  /// What stands on a channel that shows neither a pass nor the site's picture.
  const gfx::ForeignTexture& generated(int pass, int channel);

 private:
  struct OnGpu {
    gfx::ForeignProgram program;
    std::array<gfx::ForeignTexture, kChannels + 1> textures;
  };

  std::array<OnGpu, kPasses> passes_;
  std::array<int, kPasses> readings_{};
};

}  // namespace backlit::glsl
