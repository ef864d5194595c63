// GL for shaders that are not ours. They may not compile, their uniforms have whatever type their
// author gave them, and they sample in ways that our own never do.
#pragma once

#include <string>

#include "gfx/texture.hpp"

namespace backlit::gfx {

// In foreign.js.
extern "C" {
/// Sets uniforms of the program in use, and returns whether it has any of them. Bars separate the
/// names, `$` stands for `index`, and any other character that no name has ends them. They must
/// stay where they are while the program lasts. Each uniform takes as many floats as it has room
/// for.
bool giveUniforms(const char* names, int index, const void* floats);
/// As Shadertoy's `iDate`: year, month from 0, day, and seconds since local midnight.
void readDate(vec4* date);
}

class ForeignProgram {
 public:
  /// Starts to compile, in place of any earlier sources. The vertex shader's one attribute gets the
  /// corners of the surface, from 0 to 1, since GLSL ES 1.00 has no gl_VertexID.
  void compile(const std::string& vertexSource, const std::string& fragmentSource);
  [[nodiscard]] bool exists() const { return handle_.name() != 0; }
  /// Hands JavaScript the compiler's `log` if the program did not link. It waits for the compiler.
  void reportLog() const;

  void use() const;
  void drawFullSurface() const;

 private:
  Handle<deleteProgram> handle_;
  Handle<deleteBuffer> corners_;
};

enum class Shape : uint8_t { Flat, Volume, Cube };

/// An RGBA8 texture of any shape, with mipmaps.
class ForeignTexture {
 public:
  /// A cube has six layers.
  void upload(Shape shape, ivec3 size, const uint32_t* texels);
  void bind(int unit, Filter filter, bool repeats) const;
  [[nodiscard]] ivec3 size() const { return size_; }

 private:
  Handle<deleteTexture> handle_;
  Shape shape_{};
  ivec3 size_{};
};

/// Binds a texture to be sampled in this way, and brings its mipmaps up to date if that needs them.
void bindSampled(const Texture& texture, int unit, Filter filter, bool repeats);

/// Until `endStraightAlpha`, a fragment's alpha is straight, or else it is ignored and the
/// surface keeps its own.
void beginStraightAlpha(bool ignored);
void endStraightAlpha();

}  // namespace backlit::gfx
