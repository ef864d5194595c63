#include "scenes/liquid-heart/view.hpp"

#include <algorithm>

namespace backlit::liquid_heart {
namespace {

constexpr float kLookDownRadians = 0.36F;
constexpr float kHeartSpan = 2.3F;
/// How far above its origin the middle of the heart appears.
constexpr float kMiddleHeight = 0.16F;
constexpr float kSwellPerPulse = 0.028F;
/// As a share of the box, so that `offsetY` moves even a heart that fills it.
constexpr float kLeastSpareHeight = 0.1F;

/// A box this many times wider than high is a strip, with one heart to every few heights.
constexpr float kStripAspect = 4;
constexpr float kHeightsPerHeart = 3.2F;
constexpr float kStripZoom = 1.1F;
constexpr int kMaxAutoHearts = 23;
/// In a row, each heart is turned a little differently, and every other one is smaller.
constexpr float kRowTurnRadians = 0.3F;
constexpr float kRowShrink = 0.68F;

/// Under a mask, the heart is stretched until its liquid is behind all of the box.
constexpr vec2 kMaskedScale{0.62F, 0.62F};
constexpr float kMaskedOrigin = 0.76F;

/// Anticlockwise about x, y or z.
mat3 turn(int axis, double radians) {
  const vec2 along = heading(radians);
  const int first = (axis + 1) % 3;
  const int second = (axis + 2) % 3;
  mat3 matrix(1);
  matrix[first][first] = matrix[second][second] = along.x;
  matrix[first][second] = along.y;
  matrix[second][first] = -along.y;
  return matrix;
}

/// Along a side. An offset of 1 uses up the `spare` room, and one of 2 reaches the edge.
float middleAt(float offset, float length, float spare) {
  const float within = std::clamp(offset, -1.F, 1.F);
  return (length + (within * spare) + ((offset - within) * (length - spare))) / 2;
}

}  // namespace

mat3 Pose::rotation() const {
  return turn(2, -tip.x) * turn(0, tip.y) * turn(1, yaw);
}

vec3 Camera::under(vec2 pixel) const {
  const vec2 across = (pixel - center) / scale;
  return vec3(across.x, -across.y, 0) * rotation;
}

Layout::Layout(const Options& options, const World& world) {
  if (world.masked) {
    scale_ = world.size * kMaskedScale;
    first_ = world.size * vec2(0.5F, kMaskedOrigin);
    return;
  }
  const float aspect = world.size.x / world.size.y;
  const int inStrip = std::min(int(aspect / kHeightsPerHeart) | 1, kMaxAutoHearts);
  hearts_ = options.hearts.valueOr(aspect < kStripAspect ? 1 : inStrip);
  pitch_ = world.size.x / float(hearts_);
  const float room = std::min(pitch_, world.size.y * (aspect < kStripAspect ? 1 : kStripZoom));
  scale_ = vec2(room * options.size / kHeartSpan);
  const vec2 cell{pitch_, world.size.y};
  const vec2 spare = glm::max(cell - room, cell * (1 - options.size));
  first_ = {middleAt(options.offset, cell.x, spare.x),
            middleAt(options.offsetY, cell.y, std::max(spare.y, kLeastSpareHeight * cell.y)) +
                (kMiddleHeight * scale_.y)};
  // The glow is drawn once for all of them.
  variety_ = options.finish == Finish::Liquid ? kRowTurnRadians : 0;
}

Camera Layout::camera(int heart, const Pose& pose) const {
  const int fromMiddle = heart - (hearts_ / 2);
  const float shrink = hearts_ > 2 && fromMiddle % 2 != 0 ? kRowShrink : 1;
  const mat3 view = turn(0, kLookDownRadians) * turn(1, variety_ * sine(2.4 * fromMiddle));
  return {.rotation = view * pose.rotation(),
          .center = first_ + vec2(float(heart) * pitch_, (shrink - 1) * kMiddleHeight * scale_.y),
          .scale = scale_ * shrink * (1 + (kSwellPerPulse * pose.pulse))};
}

int Layout::nearestHeart(vec2 pixel) const {
  return int(std::clamp(((pixel.x - first_.x) / pitch_) + 0.5F, 0.F, float(hearts_ - 1)));
}

}  // namespace backlit::liquid_heart
