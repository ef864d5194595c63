#include "scenes/waves/tracer.hpp"

#include <algorithm>

namespace backlit::waves {
namespace {

constexpr float kFar = 1e9;
/// As on a map, every so many contours one is bolder.
constexpr int kIndexContour = 5;
/// In cells. It is enough for all but the tightest bends.
constexpr float kContourRoom = 0.04F;
constexpr float kGlowStrength = 0.16F;
constexpr float kSkyStrength = 0.36F;

Knot between(const Knot& from, const Knot& to, float share) {
  return {.place = glm::mix(from.place, to.place, share),
          .direction = glm::mix(from.direction, to.direction, share),
          .tone = glm::mix(from.tone, to.tone, share),
          .strength = glm::mix(from.strength, to.strength, share),
          .width = from.width};
}

Knot inBox(const Layout& layout, Knot knot) {
  knot.place = layout.toBox(knot.place);
  knot.direction = turned(knot.direction, layout.turn);
  return knot;
}

vec2 placeOf(const Sheet& sheet, int row, int column) {
  const int inside = std::clamp(column, 0, sheet.columns - 1);
  return {sheet.at(row, inside).x[inside % kLanes], sheet.level(row, inside)};
}

/// A corner of a map's cell.
struct Corner {
  Knot knot;  ///< Its direction is the gradient, per cell.
  float height;
};

/// Where a contour crosses a cell's side. A step of Newton's method on the cubic through the two
/// corners takes out the wobble that a straight line between them leaves.
Knot crossing(const Corner& from, const Corner& to, int axis, float height) {
  const float rise = to.height - from.height;
  const float first = from.knot.direction[axis] - rise;
  const float second = rise - to.knot.direction[axis];
  const float share = (height - from.height) / rise;
  const float bend = glm::mix(first, second, share);
  const float slope = rise + ((1 - (2 * share)) * bend);
  const float step = slope / rise > 0.3F ? share * (1 - share) * bend / slope : 0;
  Knot knot = between(from.knot, to.knot, std::clamp(share - step, 0.F, 1.F));
  knot.direction = {-knot.direction.y, knot.direction.x};
  return knot;
}

}  // namespace

void Tracer::trace(const Shape& shape, const Sheet& sheet, float width) {
  const Layout& layout = shape.layout();
  width_ = width;
  lines_.begin(layout.box);
  haze_.begin(layout.box);
  if (layout.form == Form::Contours) {
    traceContours(layout, sheet, shape.relief() / float(layout.lines));
  } else {
    traceRows(layout, sheet);
    layout.form == Form::Ribbon ? traceGlow(layout, sheet) : traceSky(layout, shape.position());
  }
}

Knot Tracer::knotAt(const Sheet& sheet, int row, int column) const {
  const Samples& samples = sheet.at(row, column);
  const int lane = column % kLanes;
  return {.place = placeOf(sheet, row, column),
          .direction = placeOf(sheet, row, column + 1) - placeOf(sheet, row, column - 1),
          .tone = samples.tone[lane],
          .strength = samples.light[lane],
          .width = width_ * (0.8F + (0.4F * samples.near[lane]))};
}

// Ridges are hidden by the floating horizon method, which needs no fill and so no background.
void Tracer::traceRows(const Layout& layout, const Sheet& sheet) {
  skyline_.assign(layout.columns, kFar);
  for (int row = 0; row < layout.rows; ++row) {
    Knot from{};
    float fromClear = 0;
    for (int column = 0; column < layout.columns; ++column) {
      Knot to = knotAt(sheet, row, column);
      const float clear = skyline_[column] + kOverlap - to.place.y;
      if (layout.form == Form::Ridges) {
        skyline_[column] = std::min(skyline_[column], to.place.y);
      }
      to = inBox(layout, to);
      if (column > 0 && fromClear > 0 && clear > 0) {
        lines_.addCurve(from, to);
      } else if (column > 0 && (fromClear > 0 || clear > 0)) {
        const Knot edge = between(from, to, fromClear / (fromClear - clear));
        lines_.addCurve(clear > 0 ? edge : from, clear > 0 ? to : edge);
      }
      from = to;
      fromClear = clear;
    }
  }
}

// Marching squares.
void Tracer::traceContours(const Layout& layout, const Sheet& sheet, float interval) {
  const auto cornerAt = [&](int row, int column) {
    Corner corner{.knot = knotAt(sheet, row, column), .height = sheet.level(row, column)};
    corner.knot.place.y = layout.yOf(row);
    corner.knot.direction =
        vec2(corner.knot.direction.y, sheet.level(row + 1, column) - sheet.level(row - 1, column)) /
        2.F;
    return corner;
  };
  // Corners are numbered as text is read. The sides go round, and each runs along an axis.
  constexpr std::array<ivec2, 4> kSides{{{0, 1}, {1, 3}, {2, 3}, {0, 2}}};
  for (int row = 1; row < layout.rows - 2; ++row) {
    std::array<Corner, 4> corners{};
    for (int column = 1; column < layout.columns - 1; ++column) {
      corners = {corners[1], cornerAt(row, column), corners[3], cornerAt(row + 1, column)};
      const auto [low, high] =
          std::minmax({corners[0].height, corners[1].height, corners[2].height, corners[3].height});
      for (int line = int(std::floor(low / interval)); column > 1 && float(line) * interval < high;
           ++line) {
        const float height = float(line) * interval;
        std::array<Knot, 4> ends;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        int found = 0;
        for (int side = 0; side < 4; ++side) {
          const Corner& from = corners[kSides[side].x];
          const Corner& to = corners[kSides[side].y];
          if ((from.height > height) != (to.height > height)) {
            Knot& end = ends[found++] = inBox(layout, crossing(from, to, side % 2, height));
            // On level ground a contour would race, so there it fades out.
            end.strength *=
                glm::smoothstep(0.02F, 0.22F, glm::length(end.direction) / layout.spacing);
            end.strength *= line % kIndexContour == 0 ? 1.6F : 0.85F;
            end.room = kContourRoom * layout.spacing;
            end.width *= line % kIndexContour == 0 ? 1.4F : 1;
          }
        }
        // At a saddle, the middle of the cell says which corners are cut off.
        const float middle =
            (corners[0].height + corners[1].height + corners[2].height + corners[3].height) / 4;
        const int first = found == 4 && (middle > height) != (corners[0].height > height) ? 1 : 0;
        for (int end = first; end < found; end += 2) {
          lines_.addCurve(ends[end], ends[(end + 1) % found]);
        }
      }
    }
  }
}

// The band follows the mean of the lines, over a few columns, and is wider than their spread.
void Tracer::traceGlow(const Layout& layout, const Sheet& sheet) {
  const int window = layout.columns / 12;
  const float least = std::min(layout.extent.y, layout.unit) * 0.11F;
  Knot from{};
  for (int column = 0; column < layout.columns; ++column) {
    vec4 sums{};
    float tones = 0;
    for (int shift = -window; shift <= window; ++shift) {
      const int other = std::clamp(column + shift, 0, layout.columns - 1);
      for (int row = 0; row < layout.rows; row += 1 + (layout.rows / 12)) {
        const auto weight = float(window + 1 - std::abs(shift));
        const float y = sheet.level(row, other);
        sums += weight * vec4(1, y, y * y, sheet.at(row, other).light[other % kLanes]);
        tones += weight * sheet.at(row, other).tone[other % kLanes];
      }
    }
    const vec4 means = sums / sums.x;
    const float spread = std::sqrt(std::max(means.z - (means.y * means.y), 0.F));
    const Knot to = inBox(layout, {.place = {layout.xOf(column), means.y},
                                   .direction = {0, least + (1.7F * spread)},
                                   .tone = tones / sums.x,
                                   .strength = kGlowStrength * (0.5F + means.w),
                                   .width = 1});
    if (column > 0) {
      haze_.addBand(from, to);
    }
    from = to;
  }
}

// A glow along the horizon, cut off where the ridges stand before it.
void Tracer::traceSky(const Layout& layout, float horizon) {
  const float height = 0.55F * std::min(layout.extent.y, layout.unit);
  Knot from{};
  for (int column = 0; column < layout.columns; ++column) {
    const float edge = 2 * layout.xOf(column) / layout.extent.x;
    const Knot to =
        inBox(layout, {.place = {layout.xOf(column), horizon},
                       .direction = {0, height},
                       .tone = 0.32F + (0.3F * edge),
                       .strength = kSkyStrength,
                       .width = std::clamp((skyline_[column] - horizon) / height, -1.F, 1.F)});
    if (column > 0) {
      haze_.addBand(from, to);
    }
    from = to;
  }
}

}  // namespace backlit::waves
