// How fast the lines move, from one picture to the next.
#pragma once

#include <algorithm>

#include "core/wide_math.hpp"
#include "scenes/waves/shape.hpp"

namespace backlit::waves {

/// The frames that it takes to go smoothly from one sheet to another with the same layout: by how
/// far a line in view moves across itself, and how much it brightens. A map's lines are taken to
/// lie on ground of the usual slope.
inline float framesBetween(const Layout& layout, const Sheet& before, const Sheet& after) {
  const bool isMap = layout.form == Form::Contours;
  Float4 most{};
  for (size_t index = 0; index < after.samples.size(); ++index) {
    const Samples& from = before.samples[index];
    const Samples& to = after.samples[index];
    const auto stride = [](Float4 lanes) {
      return __builtin_shufflevector(lanes, lanes, 1, 2, 3, 3) -
             __builtin_shufflevector(lanes, lanes, 0, 0, 1, 2);
    };
    const Float4 run = stride(to.x);
    const Float4 rise = isMap ? splat(0) : stride(to.level);
    const Float4 move = abs(((to.level - from.level) * run) - ((to.x - from.x) * rise)) /
                        sqrt((run * run) + (rise * rise));
    const Int4 inView = (2 * abs(to.x) < layout.extent.x) &
                        (2 * abs(isMap ? splat(0) : to.level) < layout.extent.y);
    const Float4 fade = 255 * abs(saturated(to.light) - saturated(from.light));
    most = max(most, inView ? max(paceOfMotion(1) * move, paceOfFade(1) * fade) : splat(0));
  }
  return std::max({most[0], most[1], most[2], most[3]});
}

}  // namespace backlit::waves
