#include "scenes/liquid-heart/view.hpp"

#include <algorithm>

namespace backlit::liquid_heart {
namespace {

constexpr float kLookDownRadians = 0.36F;
constexpr float kHeartSpan = 2.3F;
/// From its middle to the furthest of its lobes.
constexpr float kReach = 1.36F;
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

[[clang::minsize]] Layout::Layout(const Options& options, const World& world, TextBoxes text) {
  const vec2 box = world.size;
  if (world.masked) {
    const vec2 scale = box * kMaskedScale;
    places_[hearts_++] = {
        .middle = (box * vec2(0.5F, kMaskedOrigin)) - vec2(0, kMiddleHeight * scale.y),
        .scale = scale,
        .turn = 0};
    return;
  }
  const float aspect = box.x / box.y;
  const int inStrip = std::min(int(aspect / kHeightsPerHeart) | 1, kMaxAutoHearts);
  const int hearts = options.hearts.valueOr(aspect < kStripAspect ? 1 : inStrip);
  standInRow(options, box, hearts,
             std::min(box.x / float(hearts), box.y * (aspect < kStripAspect ? 1 : kStripZoom)));
  if (options.makeRoom && options.offset == 0.F && options.offsetY == 0.F) {
    standAside(box, text);
  }
}

[[clang::minsize]] void Layout::standInRow(const Options& options, vec2 box, int hearts,
                                           float room) {
  const vec2 cell{box.x / float(hearts), box.y};
  const vec2 spare = glm::max(cell - room, cell * (1 - options.size));
  const vec2 first{
      middleAt(options.offset, cell.x, spare.x),
      middleAt(options.offsetY, cell.y, std::max(spare.y, kLeastSpareHeight * cell.y))};
  // The glow is drawn once for all of them.
  const float variety = options.finish == Finish::Liquid ? kRowTurnRadians : 0;
  for (int index = 0; index < hearts; ++index) {
    const int heart = (index + (hearts / 2)) % hearts;
    const int fromMiddle = heart - (hearts / 2);
    const float shrink = hearts > 2 && fromMiddle % 2 != 0 ? kRowShrink : 1;
    places_[hearts_++] = {.middle = first + vec2(float(heart) * cell.x, 0),
                          .scale = vec2(shrink * room * options.size / kHeartSpan),
                          .turn = variety * sine(2.4 * fromMiddle)};
  }
}

// A row only loses the hearts that text would cross.
[[clang::minsize]] void Layout::standAside(vec2 box, TextBoxes text) {
  int clear = 0;
  for (const Place& place : std::span(places_).first(hearts_)) {
    if (clearanceAt(place.middle, text) >= kReach * place.scale.y) {
      places_[clear++] = place;
    }
  }
  if (clear > 0) {
    hearts_ = clear;
  } else if (const auto room = roomFor(
                 {.center = places_[0].middle, .radius = kReach * places_[0].scale.y}, box, text)) {
    places_[0] = {.middle = room->center, .scale = vec2(room->radius / kReach), .turn = 0};
    hearts_ = 1;
    isAside_ = true;
  }
}

Camera Layout::camera(int heart, const Pose& pose) const {
  const Place& place = places_[heart];
  return {.rotation = turn(0, kLookDownRadians) * turn(1, place.turn) * pose.rotation(),
          .center = place.middle + vec2(0, kMiddleHeight * place.scale.y),
          .scale = place.scale * (1 + (kSwellPerPulse * pose.pulse))};
}

[[clang::minsize]] int Layout::nearestHeart(vec2 pixel) const {
  const auto away = [&](const Place& place) { return glm::distance(place.middle, pixel); };
  return int(std::ranges::min_element(places_.data(), places_.data() + hearts_, {}, away) -
             places_.data());
}

[[clang::minsize]] void Layout::approach(const Layout& other, float share) {
  const Layout before = std::exchange(*this, other);
  for (int heart = 0; heart < std::min(hearts_, before.hearts_); ++heart) {
    Place& place = places_[heart];
    place.middle += (before.places_[heart].middle - place.middle) * (1 - share);
    place.scale += (before.places_[heart].scale - place.scale) * (1 - share);
  }
}

}  // namespace backlit::liquid_heart
