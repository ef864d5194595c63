#include "core/room.hpp"

#include <algorithm>
#include <cfloat>

namespace backlit {
namespace {

/// Places are tried on a grid of this many each way, out to the box's edges and beyond.
constexpr int kPlaces = 48;
/// In radii: how far inside the box a circle's middle must be, and its gap to the text.
constexpr float kLeastInside = 0.62F;
constexpr float kGap = 0.16F;
/// A button often follows a headline, and its words, on a card of their own, are not in the text.
constexpr float kButtonPixels = 80;
/// Depth from the top counts for less, since a subject that has lost its top is hard to know.
constexpr float kTopShare = 0.66F;
/// Shares of the wanted radius: the least that is worth having, and what a move across the box
/// costs.
constexpr float kLeastShare = 0.35F;
constexpr float kCostOfMoving = 0.8F;
/// Settles ties towards the right and the top, where a picture most often stands by a headline.
constexpr vec2 kLeaning{0.02F, -0.03F};

float depthIn(vec2 place, vec2 box) {
  const vec2 depths = glm::min(place * vec2(1, kTopShare), box - place);
  return std::min(depths.x, depths.y);
}

float clearanceOfButtons(vec2 place, TextBoxes text) {
  float least = FLT_MAX;
  for (const vec4 sides : text) {
    const vec4 button(glm::mix(sides.x, sides.z, 0.3F), sides.w, glm::mix(sides.x, sides.z, 0.7F),
                      sides.w + kButtonPixels);
    least = std::min(least, clearanceAt(place, {&button, 1}));
  }
  return least;
}

}  // namespace

[[clang::minsize, gnu::noinline]] float clearanceAt(vec2 place, TextBoxes text) {
  float least = FLT_MAX;
  for (const vec4 sides : text) {
    least = std::min(least,
                     glm::distance(place, glm::clamp(place, vec2(sides), vec2(sides.z, sides.w))));
  }
  return least;
}

[[clang::minsize]] std::optional<Circle> roomFor(Circle wanted, vec2 box, TextBoxes text) {
  if (clearanceAt(wanted.center, text) >= wanted.radius) {
    return wanted;
  }
  const float inside = std::min(depthIn(wanted.center, box) / wanted.radius, kLeastInside);
  const float beyond = std::max(-inside * wanted.radius, 0.F);
  std::optional<Circle> best;
  float bestScore = -kCostOfMoving;
  for (int row = 0; row <= kPlaces; ++row) {
    for (int column = 0; column <= kPlaces; ++column) {
      const vec2 place = ((box + (2 * beyond)) * vec2(column, row) / float(kPlaces)) - beyond;
      float radius = std::min(wanted.radius, clearanceAt(place, text) / (1 + kGap));
      if (inside > 0) {
        radius = std::min(radius, clearanceOfButtons(place, text) / (1 + kGap));
        radius = std::min(radius, depthIn(place, box) / inside);
      }
      const vec2 way = ((place - wanted.center) / box) - kLeaning;
      const float score = (radius / wanted.radius) - (kCostOfMoving * glm::length(way));
      if (radius >= kLeastShare * wanted.radius && depthIn(place, box) >= (inside * radius) - 1 &&
          score > bestScore) {
        bestScore = score;
        best = {.center = place, .radius = radius};
      }
    }
  }
  return best;
}

}  // namespace backlit
