// Where the light stands and how it shines, in the places of shaders/common/built_in.glsl.
#pragma once

#include "core/random.hpp"
#include "scenes/rays/options.hpp"

namespace backlit::rays {

struct Lamp {
  vec2 source;
  vec2 axis;         ///< A unit vector, from the source to the middle of the view.
  float gap;         ///< From the source to the view's edge.
  float reach;       ///< From that edge to where the light has mostly faded.
  float swing;       ///< Radians that the beam has turned from the axis, towards the pointer.
  float narrowness;  ///< One over the beam's half angle. At 0 it shines all round.
  /// Waves to a full turn, for four sizes of shaft. They are whole where a full turn is in view.
  vec4 counts;
};

/// `corner` is the view's top right one, and `shape` its width over its height in pixels.
/// `pointer` is from 0 to 1, with y up.
inline Lamp lampOf(const Options& options, vec2 corner, float shape, vec2 pointer, uint64_t seed) {
  constexpr vec4 kShaftSizes{1, 1.73F, 3.9F, 8.3F};
  /// How far the seed moves the source along the top or the bottom, as a share of the half width.
  constexpr float kMostAside = 0.3F;
  constexpr float kMostSwing = 0.14F;

  const vec4 counts = kShaftSizes * (3 + (15 * options.density));
  const vec2 aim = (2.F * pointer - 1.F) * corner;
  const int origin = int(Origin(options.origin));
  const ivec2 side((origin % 3) - 1, 1 - (origin / 3));
  if (side == ivec2(0)) {
    return {.source = kMostSwing * aim,
            .axis = {0, -1},
            .gap = 0,
            .reach = 0.7F * options.length,
            .swing = 0,
            .narrowness = 0,
            .counts = glm::floor(counts / 2.F + 0.5F)};
  }

  vec2 rim = vec2(side) * corner;
  if (side.x == 0) {
    rim.x = corner.x * Random(seed, 1).uniform(-kMostAside, kMostAside);
  }
  const float inward = glm::length(rim);
  const vec2 axis = -rim / inward;
  const vec2 sideways(axis.y, -axis.x);
  // A strip would squash a fan flat, so there the source stands back.
  const float strip = side.y == 0 ? 0 : glm::smoothstep(4.F, 16.F, shape);
  const float outside = glm::mix(float(options.distance), 1.F, 0.6F * strip);
  const float gap = 1.5F * outside * (1 + (6 * outside * outside));
  const float halfWidth = glm::dot(corner, glm::abs(sideways));
  // About half the angle that the view fills, as seen from the source.
  const float field = 1.2F * halfWidth / glm::length(vec2(halfWidth, gap + inward));
  return {.source = rim - (gap * axis),
          .axis = axis,
          .gap = gap,
          .reach = inward * options.length,
          .swing = kMostSwing * field * glm::dot(aim, sideways) / halfWidth,
          .narrowness = 1 / (1.5F * field * options.spread),
          .counts = counts / field};
}

}  // namespace backlit::rays
