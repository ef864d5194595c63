#include "scenes/liquid-heart/shell.hpp"

#include <algorithm>
#include <utility>

#include "core/vectors.hpp"
#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

/// The columns make the outline, and crowd into the cleft and the tip.
constexpr int kColumnsPerRing = 5;
constexpr float kCrowding = 0.27F;
constexpr int kNewtonPasses = 6;

/// The surface is at a fullness of 0.42. These leave room for what lies between a pane's corners,
/// which is more where a pane spans more of the field's cells.
constexpr vec2 kSurelyWet{0.6F, 0.7F};
constexpr vec2 kSurelyClear{0.24F, 0.12F};
constexpr vec2 kCellsPerPane{1.8F, 3};
/// A point is surely outside the glass if it still is when it is drawn in by this much.
constexpr float kSurelyOutside = 0.9F;
/// The shaders end the glass where it faces the eye by less than a few hundredths.
constexpr float kSurelyAway = 0.05F;
constexpr float kNever = 1000;

enum Finding : uint8_t { kFacing = 1, kNotWet = 2, kNotClear = 4 };

/// How far along a ray the field first passes a fullness, within the heart.
float wayTo(float fullness, const Field& field, vec3 from, vec3 ray) {
  float way = 0;
  for (vec3 place = from; field.holds(place); place += ray * field.cell()) {
    if (field.fullnessNear(place) > 0 && field.fullnessAt(place) > fullness &&
        isInside(splat(place * kSurelyOutside))[0] != 0) {
      return way;
    }
    way += field.cell();
  }
  return kNever;
}

}  // namespace

// Each corner is pushed out from the origin until it meets the surface, by Newton's method.
[[clang::minsize]] bool Shell::fit(int rings) {
  if (std::exchange(rings_, rings) == rings) {
    return false;
  }
  const int columns = kColumnsPerRing * rings;
  resizeAfresh(corners_, size_t(columns + 1) * (rings + 1));
  resizeAfresh(normals_, corners_.size());
  resizeAfresh(findings_, corners_.size());
  resizeAfresh(clearances_, corners_.size());
  for (int corner = 0; corner < int(corners_.size()); ++corner) {
    const ivec2 place(corner / (rings + 1), corner % (rings + 1));
    const vec2 angles = (vec2(place) / vec2(columns, rings) - 0.5F) * vec2(kTau, -kPi);
    const vec2 around = heading(angles.x - (kCrowding * heading(2 * angles.x).y));
    const vec2 depth = heading(angles.y);
    const vec3 ray(around.y * depth.x, around.x * depth.x, depth.y / 1.5F);
    vec3 point = ray;
    for (int pass = 0; pass < kNewtonPasses; ++pass) {
      const Wall wall = wallNear(splat(point), glassRounding(point.y));
      normals_[corner] = {wall.normal.x[0], wall.normal.y[0], wall.normal.z[0]};
      point += ray * (wall.depth[0] / glm::dot(normals_[corner], ray));
    }
    corners_[corner] = vec4(point, 0);
  }
  return true;
}

void Shell::lookFrom(vec3 eye, const Field* field) {
  const float cell = field != nullptr ? field->cell() : 1;
  const float coarseness =
      glm::smoothstep(kCellsPerPane.x, kCellsPerPane.y, kPi / (float(rings_) * cell));
  const float surelyWet = glm::mix(kSurelyWet.x, kSurelyWet.y, coarseness);
  const float surelyClear = glm::mix(kSurelyClear.x, kSurelyClear.y, coarseness);
  for (size_t corner = 0; corner < corners_.size(); ++corner) {
    const vec3 place = corners_[corner];
    const vec3 ray = glm::normalize(place - eye);
    const bool facing = glm::dot(normals_[corner], ray) < kSurelyAway;
    const bool wet = field != nullptr && field->fullnessAt(place) > surelyWet;
    const float way = field != nullptr ? wayTo(surelyClear, *field, place, ray) : kNever;
    const bool clear = way == kNever;
    clearances_[corner] = glm::distance(place, eye) + way - cell;
    findings_[corner] = (facing ? kFacing : 0) | (wet ? 0 : kNotWet) | (clear ? 0 : kNotClear);
  }

  for (std::vector<int>& panes : panes_) {
    panes.clear();
  }
  const int columns = kColumnsPerRing * rings_;
  for (int turn = 0; turn < columns; ++turn) {
    // The far lobe comes first, since the near one may cover it.
    const int top = (eye.x > 0 ? turn : columns - 1 - turn) * (rings_ + 1);
    for (int first = top; first < top + rings_; ++first) {
      const int found = findings_[first] | findings_[first + 1] | findings_[first + rings_ + 1] |
                        findings_[first + rings_ + 2];
      const Sight dry = (found & kNotClear) != 0 ? Sight::Mixed : Sight::Clear;
      if ((found & kFacing) != 0) {
        panes_[int((found & kNotWet) != 0 ? dry : Sight::Wet)].push_back(first);
      }
    }
  }
}

float Shell::clearance(int pane) const {
  return std::min({clearances_[pane], clearances_[pane + 1], clearances_[pane + rings_ + 1],
                   clearances_[pane + rings_ + 2]});
}

}  // namespace backlit::liquid_heart
