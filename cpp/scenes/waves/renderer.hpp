// Draws the waves: their haze, then their lines.
#pragma once

#include "gfx/painter.hpp"
#include "scenes/waves/simulation.hpp"
#include "scenes/waves/tracer.hpp"

namespace backlit::waves {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  /// As measured between the last two pictures.
  [[nodiscard]] float pace(const Simulation& /*simulation*/, const Options& /*options*/) const {
    return pace_;
  }

 private:
  gfx::Painter haze_, lines_;
  Tracer tracer_;
  Sheet sheet_, lastSheet_;
  double lastTime_ = 0;
  float pace_ = 0;
};

}  // namespace backlit::waves
