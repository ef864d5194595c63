#include "scenes/waves/renderer.hpp"

#include "common/shaders.hpp"
#include "core/own_ramp.hpp"
#include "scenes/waves/motion.hpp"
#include "waves/shaders.hpp"

namespace backlit::waves {

Renderer::Renderer()
    : haze_(shaders::haze_band_vert, shaders::haze_band_frag),
      lines_(shaders::hairline_vert, shaders::curve_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  std::swap(sheet_, lastSheet_);
  simulation.lay(frame.time, frame.blend, sheet_);
  if (frame.time > lastTime_ && sheet_.samples.size() == lastSheet_.samples.size()) {
    pace_ = framesBetween(simulation.shape().layout(), lastSheet_, sheet_) /
            float(frame.time - lastTime_);
  }
  lastTime_ = frame.time;

  tracer_.trace(simulation.shape(), sheet_, options.width);
  const Ramp ramp = rampOr(options.ramp, std::array{options.color.value, options.middleColor.value,
                                                    options.endColor.value});
  frame.begin();
  haze_.draw(frame, ramp, tracer_.haze());
  lines_.draw(frame, ramp, tracer_.lines());
}

}  // namespace backlit::waves
