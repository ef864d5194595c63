#include "scenes/liquid-heart/shell.hpp"

#include <utility>

#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

/// The columns make the outline, and crowd into the cleft and the tip.
constexpr int kColumnsPerRing = 5;
constexpr float kCrowding = 0.27F;
constexpr int kNewtonPasses = 6;

/// The surface is at a fullness of 0.42. These leave room for what lies between a pane's corners.
constexpr float kSurelyWet = 0.7F;
constexpr float kSurelyClear = 0.15F;
/// The shaders end the glass where it faces the eye by less than a few hundredths.
constexpr float kSurelyAway = 0.05F;

enum Finding : uint8_t { kFacing = 1, kNotWet = 2, kNotClear = 4 };

bool meetsLiquid(const Field& field, vec3 from, vec3 ray) {
  const vec3 stride = ray * field.cell();
  for (vec3 place = from; field.holds(place); place += stride) {
    if (field.fullnessNear(place) > kSurelyClear) {
      return true;
    }
  }
  return false;
}

}  // namespace

// Each corner is pushed out from the origin until it meets the surface, by Newton's method.
bool Shell::fit(int rings) {
  if (std::exchange(rings_, rings) == rings) {
    return false;
  }
  const int columns = kColumnsPerRing * rings;
  corners_.resize(size_t(columns + 1) * (rings + 1));
  normals_.resize(corners_.size());
  findings_.resize(corners_.size());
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
  for (size_t corner = 0; corner < corners_.size(); ++corner) {
    const vec3 place = corners_[corner];
    const vec3 ray = glm::normalize(place - eye);
    const bool facing = glm::dot(normals_[corner], ray) < kSurelyAway;
    const bool wet = field != nullptr && field->fullnessNear(place) > kSurelyWet;
    const bool clear = field == nullptr || !meetsLiquid(*field, place, ray);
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

}  // namespace backlit::liquid_heart
