// Draws the heart: a halo, the liquid in either finish, the glass, and then drops and sparkles.
#pragma once

#include <vector>

#include "gfx/program.hpp"
#include "gfx/target.hpp"
#include "scenes/liquid-heart/field.hpp"
#include "scenes/liquid-heart/simulation.hpp"

namespace backlit::liquid_heart {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);

 private:
  void uploadParticles(const Simulation& simulation, const Options& options, float lookBack);
  void addUpGlow(const Simulation& simulation, const Camera& camera, const gfx::Frame& frame);

  gfx::Program haloProgram_, blobProgram_, shellProgram_, speckProgram_;
  Field field_;
  gfx::Volume volume_;
  gfx::Target glow_{{.format = gfx::Format::RGBA16F}};
  gfx::Table blobTable_{gfx::Format::RGBA32F}, speckTable_{gfx::Format::RGBA32F};
  std::vector<vec4> blobs_, specks_;
};

}  // namespace backlit::liquid_heart
