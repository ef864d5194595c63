#include "scenes/drift/renderer.hpp"

#include "common/shaders.hpp"
#include "core/own_ramp.hpp"
#include "drift/shaders.hpp"

namespace backlit::drift {

Renderer::Renderer()
    : haze_(shaders::haze_band_vert, shaders::haze_band_frag),
      trails_(shaders::trail_vert, shaders::curve_frag),
      specks_(shaders::mote_point_vert, shaders::mote_point_frag),
      motes_(shaders::mote_vert, shaders::mote_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  lens_.look(simulation, frame.time, frame.blend, frame.pixelRatio());
  const Ramp ramp = rampOr(options.ramp, std::array{options.color.value, options.endColor.value});
  frame.begin();
  haze_.draw(frame, ramp, lens_.haze());
  trails_.draw(frame, ramp, lens_.trails());
  specks_.drawPoints(frame, ramp, lens_.specks());
  motes_.drawQuads(frame, ramp, lens_.motes());
}

}  // namespace backlit::drift
