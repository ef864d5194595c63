// Runs a site's shader: when its passes run, at what size, and with which inputs.
#pragma once

#include <limits>
#include <memory>

#include "gfx/program.hpp"
#include "glsl/passes.hpp"
#include "scenes/shader/simulation.hpp"

namespace backlit::shader {

/// What web/engine/shader.ts has set up, through bindings.cpp.
struct Showing {
  std::unique_ptr<glsl::Compiled> shader;
  /// The most that a frame in motion may shade.
  float pixels = std::numeric_limits<float>::infinity();
};
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): an instance runs one scene.
[[clang::no_destroy]] inline Showing showing;

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  [[nodiscard]] float pace(const Simulation& simulation, const Options& options) const;

 private:
  /// What lasts from one frame of a shader to the next.
  struct Run {
    glsl::Passes passes;
    int revision = 0;
    vec2 box{};
    ivec2 size{};
    int frames = 0;
    double time = 0;
    float seconds = 0;  ///< Since the frame before.
    int presses = 0;
    bool isPress = false;  ///< This is the first frame of a press.
    bool hasState = false;
    bool hasPlayed = false;
    bool moves = false;
  };

  void fit(const gfx::Frame& frame);
  void advance(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  void use(int pass, const Simulation& simulation, const Options& options, const gfx::Frame& frame);

  std::optional<Run> run_;
  gfx::Program stretch_;
};

}  // namespace backlit::shader
