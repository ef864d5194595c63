// Hands a scene's ramp to common/ramp.glsl.
#pragma once

#include "gfx/program.hpp"

namespace backlit::gfx {

inline Program& setRamp(Program& program, const Ramp& ramp) {
  static constexpr std::array<UniformName, Ramp::kStops> kNames{
      "ramp[0]", "ramp[1]", "ramp[2]",  "ramp[3]",  "ramp[4]",  "ramp[5]",  "ramp[6]", "ramp[7]",
      "ramp[8]", "ramp[9]", "ramp[10]", "ramp[11]", "ramp[12]", "ramp[13]", "ramp[14]"};
  for (int stop = 0; stop < Ramp::kStops; ++stop) {
    program.set(kNames[stop], ramp.stops[stop]);
  }
  return program;
}

}  // namespace backlit::gfx
