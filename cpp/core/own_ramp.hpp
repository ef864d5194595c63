// A ramp for a scene that always draws through one, whether or not the site gave `colors`.
#pragma once

#include <algorithm>
#include <glm/mat3x3.hpp>
#include <span>

#include "core/color.hpp"
#include "core/options.hpp"

namespace backlit {

/// The cube roots of the cones' responses. OKLab is linear in them, so they blend as it does.
inline vec4 toCones(vec4 color) {
  constexpr glm::mat3 kFromLinear{0.4122215F, 0.2119035F, 0.0883025F, 0.5363325F, 0.6806995F,
                                  0.2817188F, 0.0514460F, 0.1073970F, 0.6299787F};
  const vec3 cones = kFromLinear * vec3(toLinear(color.r), toLinear(color.g), toLinear(color.b));
  return {cubeRoot(cones.x), cubeRoot(cones.y), cubeRoot(cones.z), color.a};
}

inline vec4 fromCones(vec4 roots) {
  constexpr glm::mat3 kToLinear{4.0767417F,  -1.2684380F, -0.0041961F, -3.3077116F, 2.6097574F,
                                -0.7034186F, 0.2309699F,  -0.3413194F, 1.7076147F};
  const vec3 light = kToLinear * vec3(roots * roots * roots);
  return {toSrgb(light.r), toSrgb(light.g), toSrgb(light.b), roots.a};
}

/// The site's ramp, or else two or more of the scene's own colours, blended in OKLab. Either way
/// it has their alpha.
inline Ramp rampOr(Ramp given, std::span<const vec4> own) {
  const int gaps = int(own.size()) - 1;
  for (int index = 0; vec4& stop : given.stops) {
    const float place = float(index++ * gaps) / (Ramp::kStops - 1);
    const int first = std::min(int(place), gaps - 1);
    const vec4 blend =
        fromCones(glm::mix(toCones(own[first]), toCones(own[first + 1]), place - float(first)));
    stop = vec4(glm::mix(vec3(blend), vec3(stop), stop.a), blend.a);
  }
  return given;
}

}  // namespace backlit
