#include "finish/contrast_map.hpp"

#include <algorithm>

#include "core/color.hpp"

namespace backlit {
namespace {

constexpr float kCellPixels = 8;
/// The limit holds in full this far out, which covers the blur of sampling between cells.
constexpr float kMarginPixels = 1.5F * kCellPixels;
/// The soft edge follows the box's shorter side, so that in a large one it passes for shade.
constexpr float kFeatherShare = 0.55F;
constexpr float kLeastFeatherPixels = 150;
constexpr float kMostFeatherPixels = 440;
/// WCAG asks for 4.5. The rest allows for 8-bit colour and dither.
constexpr float kContrast = 4.7F;
constexpr float kFlare = 0.05F;  ///< The constant in WCAG's contrast ratio.

struct Demand {
  bool darker;  ///< The scene must stay under the limit, not over it.
  float limit;  ///< The square root of a luminance.
};

/// Keeps to the background's side of the text if the contrast can be reached there.
Demand demandOf(vec4 color, vec3 background) {
  const float text = luminance(glm::mix(background, vec3(color), color.a));
  const float ceiling = ((text + kFlare) / kContrast) - kFlare;
  const float floor = ((text + kFlare) * kContrast) - kFlare;
  const bool eitherWorks = (ceiling >= 0) == (floor <= 1);
  const bool darker = eitherWorks ? luminance(background) < text : ceiling >= 0;
  return {.darker = darker, .limit = std::sqrt(std::clamp(darker ? ceiling : floor, 0.F, 1.F))};
}

}  // namespace

vec2 ContrastMap::high() const {
  return low_ + (vec2(cells_) * kCellPixels);
}

void ContrastMap::build(std::span<const TextZone> zones, vec2 boxSize, vec3 background) {
  const float reach = kMarginPixels + std::clamp(kFeatherShare * std::min(boxSize.x, boxSize.y),
                                                 kLeastFeatherPixels, kMostFeatherPixels);
  ++revision_;
  vec2 high{};
  low_ = boxSize;
  for (const TextZone& zone : zones) {
    low_ = glm::min(low_, glm::max(zone.low - reach, 0.F));
    high = glm::max(high, glm::min(zone.high + reach, boxSize));
  }
  cells_ = glm::max(glm::ceil((high - low_) / kCellPixels), 0.F);

  // For each cell: how far the floor rises and the ceiling falls, then the nearness of each cause.
  strongest_.assign(size_t(cells_.x) * cells_.y, vec4(0));
  for (const TextZone& zone : zones) {
    const Demand demand = demandOf(zone.color, background);
    const int side = demand.darker ? 1 : 0;
    const float depth = demand.darker ? 1 - demand.limit : demand.limit;
    const ivec2 first = glm::max((zone.low - reach - low_) / kCellPixels, 0.F);
    const ivec2 last = glm::min((zone.high + reach - low_) / kCellPixels + 1.F, vec2(cells_));
    for (int row = first.y; row < last.y; ++row) {
      for (int column = first.x; column < last.x; ++column) {
        const vec2 center = low_ + ((vec2(column, row) + 0.5F) * kCellPixels);
        const float distance = glm::distance(center, glm::clamp(center, zone.low, zone.high));
        const float near = 1 - glm::smoothstep(kMarginPixels, reach, distance);
        vec4& cell = strongest_[(row * cells_.x) + column];
        cell[side] = std::max(cell[side], near * near * depth);
        cell[side + 2] = std::max(cell[side + 2], reach - distance);
      }
    }
  }

  // Where light and dark text are neighbours, each side yields to the other as that gets nearer.
  limits_.resize(strongest_.size());
  std::ranges::transform(strongest_, limits_.begin(), [](vec4 cell) {
    const float rise = cell[0] * glm::smoothstep(-kMarginPixels, 0.F, cell[2] - cell[3]);
    const float fall = cell[1] * glm::smoothstep(-kMarginPixels, 0.F, cell[3] - cell[2]);
    return Limits{.floor = uint8_t(std::ceil(255 * rise)), .ceiling = uint8_t(255 * (1 - fall))};
  });
}

}  // namespace backlit
