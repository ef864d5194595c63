// Draws the fluid. The dye is as it was when the leg under way began, so a frame is one pass: from
// each pixel along the way back, to the dye, to a table of tones.
#pragma once

#include "finish/soft.hpp"
#include "scenes/fluid/simulation.hpp"

namespace backlit::fluid {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static finish::Softness softness(const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& options);

 private:
  void catchUp(const Simulation& simulation, const gfx::Frame& frame);
  /// Makes the program read the dye, and the leg that comes after it.
  gfx::Program& use(gfx::Program& program, const Simulation& simulation, const gfx::Frame& frame);
  void mixTones(const Options& options, const gfx::Frame& frame);

  gfx::Program smoothProgram_, carryProgram_, tonesProgram_, inkProgram_;
  std::vector<vec4> cells_;
  gfx::Texture cellTexture_{{.format = gfx::Format::RGBA32F, .filter = gfx::Filter::Nearest}};
  /// Whole floats place the dye more finely, and are twice as quick to filter without a GPU.
  gfx::Target leg_{{.format = gfx::finestFormat()}};
  gfx::Target dye_, nextDye_;
  gfx::Target tones_{{.filter = gfx::Filter::Nearest}};
  uint64_t filling_ = 0;
  int64_t dyeLeg_ = 0;  ///< The leg at whose start the dye is.
  uint64_t tonesHash_ = 0;
  bool played_ = false;
};

}  // namespace backlit::fluid
