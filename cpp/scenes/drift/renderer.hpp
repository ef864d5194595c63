// Draws the drift: its haze, its trails and then its motes.
#pragma once

#include "gfx/painter.hpp"
#include "scenes/drift/lens.hpp"

namespace backlit::drift {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& /*options*/) {
    return simulation.pace();
  }

 private:
  gfx::Painter haze_, trails_, specks_, motes_;
  Lens lens_;
};

}  // namespace backlit::drift
