#include "finish/calm_map.hpp"

#include <algorithm>
#include <bit>

#include "core/color.hpp"
#include "core/vectors.hpp"

namespace backlit::finish {
namespace {

constexpr float kLeastCellPixels = 10;
constexpr float kMostCellsAcross = 128;
/// A zone holds in full this far out, which covers the blur of sampling between cells.
constexpr float kMarginCells = 1.5F;
constexpr float kLimitFeatherPixels = 46;

/// The share of samples past the limit at which the shade begins, and at which it is whole.
constexpr float kSparse = 0.012F;
constexpr float kDense = 0.05F;
/// Counted as samples within the limit, so that one star behind a short word is not a dense scene.
constexpr float kBenefitOfDoubt = 120;
/// A pivot leaves at least this share of the allowed lightness for the scene to show in.
constexpr float kLeastRoom = 0.3F;

/// Lightnesses this near may be the same colour, measured two ways.
constexpr float kSame = 0.022F;
constexpr float kShadeStep = 1.F / 64;
constexpr float kTiny = 1e-4F;

constexpr float kRiseSeconds = 0.3F;
constexpr float kFallSeconds = 6;

#define FORMULA inline
#include "finish/lightness.glsl"
#undef FORMULA

float lightnessOf(vec3 color) {
  const vec3 roots = rootOf(glm::min(color, 1.F));
  return std::sqrt(glm::dot(roots * roots, kLuminance));
}

}  // namespace

float CalmMap::reachIn(vec2 boxSize) {
  return glm::length(boxSize) / 2;
}

void CalmMap::setZones(std::vector<TextZone> zones, vec2 boxSize, vec3 backdrop) {
  zones_.swap(zones);
  boxSize_ = boxSize;
  backdrop_ = backdrop;
  const float cell = std::max(std::max(boxSize.x, boxSize.y) / kMostCellsAcross, kLeastCellPixels);
  size_ = glm::ceil(boxSize / cell);
  const size_t count = size_t(size_.x) * size_.y;
  resizeAfresh(wanted_, count);
  resizeAfresh(present_, count);
  resizeAfresh(cells_, count);
  resizeAfresh(patches_, count + size_.x + size_.y + 1);

  const float behind = lightnessOf(backdrop);
  pivots_ = vec2(behind);
  grey_ = -1;
  for (const TextZone& zone : zones_) {
    const float ceiling = std::sqrt(zone.ceiling);
    const float floor = std::sqrt(zone.floor);
    if (zone.mayShade && ceiling < behind - kSame) {
      grey_ = pivots_.x = std::min(pivots_.x, ceiling * (1 - kLeastRoom));
    }
    if (zone.mayShade && floor > behind + kSame) {
      grey_ = pivots_.y = std::max(pivots_.y, glm::mix(floor, 1.F, kLeastRoom));
    }
  }
}

void CalmMap::review(const Survey& survey, bool curved) {
  std::ranges::fill(wanted_, vec4(0));
  const float reach = reachIn(boxSize_);
  for (const TextZone& zone : zones_) {
    const vec2 depths(1 - std::sqrt(zone.ceiling), std::sqrt(zone.floor));
    spread(zone, Ceiling, depths, std::min(kLimitFeatherPixels, reach));
    if (zone.mayShade) {
      spread(zone, Darken, shadeFor(zone, survey, curved), reach);
    }
  }
}

vec2 CalmMap::shadeFor(const TextZone& zone, const Survey& survey, bool curved) const {
  const vec2 limits = glm::sqrt(vec2(zone.ceiling, zone.floor));
  const vec2 scale = vec2(survey.size) / boxSize_;
  const ivec2 first = glm::max((zone.low * scale) - 1.F, 0.F);
  const ivec2 last = glm::min((zone.high * scale) + 2.F, vec2(survey.size));
  const vec3 towards = grey_ < 0 ? backdrop_ : vec3(grey_);
  vec2 needed{};
  vec2 past{};
  float count = kBenefitOfDoubt;
  for (int row = first.y; row < last.y; ++row) {
    for (int column = first.x; column < last.x; ++column, ++count) {
      const Bytes4 bytes = survey.pixels[((survey.size.y - 1 - row) * survey.size.x) + column];
      const vec4 pixel = vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.F;
      const vec3 color = vec3(pixel) + (backdrop_ * (1 - pixel.a));
      const float had = lightnessOf(color);
      const int side = had < limits[Lighten] ? Lighten : Darken;
      const float sign = side == Lighten ? -1 : 1;
      const float excess = sign * (had - limits[side]);
      if (excess <= kTiny) {
        continue;
      }
      ++past[side];
      float& share = needed[side];
      if (curved) {
        // The inverse of `shade` in calm_soft.frag.
        const float pivot = pivots_[side];
        const float room = (side == Lighten ? pivot : 1 - pivot) + kTiny;
        share = std::max(
            share, excess / (excess + std::abs((limits[side] - pivot) * (had - pivot) / room)));
      }
      while (!curved && share < 1 &&
             sign * (lightnessOf(glm::mix(color, towards, share)) - limits[side]) > 0) {
        share += kShadeStep;
      }
    }
  }
  return needed * glm::smoothstep(kSparse, kDense, past / count);
}

void CalmMap::spread(const TextZone& zone, Channel first, vec2 depths, float reach) {
  if (depths == vec2(0)) {
    return;
  }
  const vec2 cell = boxSize_ / vec2(size_);
  const float margin = kMarginCells * std::max(cell.x, cell.y);
  // Sampling spreads a cell by as much again as the margin allows for.
  const float end = std::max(reach - margin, margin + 1);
  const ivec2 from = glm::max((zone.low - end) / cell, 0.F);
  const ivec2 to = glm::min(((zone.high + end) / cell) + 1.F, vec2(size_));
  for (int row = from.y; row < to.y; ++row) {
    for (int column = from.x; column < to.x; ++column) {
      const vec2 center = (vec2(column, row) + 0.5F) * cell;
      const float distance = glm::distance(center, glm::clamp(center, zone.low, zone.high));
      const float near = 1 - glm::smoothstep(margin, end, distance);
      vec4& wanted = wanted_[(row * size_.x) + column];
      wanted[first] = std::max(wanted[first], depths.x * near);
      wanted[first + 1] = std::max(wanted[first + 1], depths.y * near);
    }
  }
}

void CalmMap::ease(float seconds) {
  const float rise = easing(seconds, kRiseSeconds);
  const float fall = easing(seconds, kFallSeconds);
  for (size_t index = 0; index < cells_.size(); ++index) {
    for (int channel = Darken; channel <= Floor; ++channel) {
      float& present = present_[index][channel];
      const float gap = wanted_[index][channel] - present;
      const bool isLimit = channel >= Ceiling;
      present += gap * (isLimit ? 1 : gap > 0 ? rise : fall);
      // A limit is rounded to the safe side, and a shade that has faded comes to nothing.
      cells_[index][channel] = uint8_t((255 * present) + (isLimit ? 0.99F : 0.5F));
    }
  }
}

std::span<const vec4> CalmMap::findPatches(bool shaded) {
  // Corners are the middles of cells, with one more beyond each edge.
  const auto valueAt = [&](int column, int row) -> uint32_t {
    const ivec2 place = glm::clamp(ivec2(column, row), ivec2(0), size_ - 1);
    const auto channels = std::bit_cast<uint32_t>(cells_[(place.y * size_.x) + place.x]);
    return shaded ? channels != 0 : channels >> (8 * Ceiling);
  };
  const auto repeats = [&](int row) {
    int column = 0;
    while (column < size_.x && valueAt(column, row - 1) == valueAt(column, row)) {
      ++column;
    }
    return column == size_.x;
  };
  size_t count = 0;
  for (int top = -1, foot = 0; top < size_.y; top = foot++) {
    while (foot < size_.y && repeats(foot) && repeats(foot + 1)) {
      ++foot;
    }
    const auto sideAt = [&](int column) {
      return valueAt(column, top) | (valueAt(column, foot) << 16);
    };
    for (int first = -1, last = 0; first < size_.x; first = last++) {
      const uint32_t side = sideAt(first);
      while (last < size_.x && sideAt(last) == side && sideAt(last + 1) == side) {
        ++last;
      }
      if ((side | sideAt(last)) != 0) {
        patches_[count++] = (vec4(first, top, last, foot) + 0.5F) / vec4(size_, size_);
      }
    }
  }
  return {patches_.data(), count};
}

}  // namespace backlit::finish
