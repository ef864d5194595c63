// How the heart stands, where its copies go in the box, and how each is seen.
#pragma once

#include <array>
#include <glm/mat3x3.hpp>

#include "core/room.hpp"
#include "scenes/liquid-heart/options.hpp"

namespace backlit::liquid_heart {

using glm::mat3;

/// From the heart's middle to the eye, in the heart's lengths.
inline constexpr float kEyeDistance = 6;

struct Pose {
  double yaw = 0;   ///< Radians about its own axis.
  vec2 tip{};       ///< Radians to the right, and towards the viewer.
  float pulse = 0;  ///< Above zero during a beat.

  /// From the heart's frame to the room's.
  [[nodiscard]] mat3 rotation() const;
};

/// One copy of the heart on screen.
struct Camera {
  mat3 rotation;  ///< From the heart's frame to the viewer's, with y up and z towards the eye.
  vec2 center;    ///< Of the heart's origin, in CSS pixels.
  vec2 scale;     ///< CSS pixels to one of the heart's lengths.

  /// In the heart's frame.
  [[nodiscard]] vec3 eye() const { return vec3(0, 0, kEyeDistance) * rotation; }
  /// The point in the heart's frame that is under a pixel, and as far away as the origin.
  [[nodiscard]] vec3 under(vec2 pixel) const;
};

class Layout {
 public:
  Layout() = default;
  Layout(const Options& options, const World& world, TextBoxes text = {});

  /// The first is the middle of a row, unless text has taken that one away.
  [[nodiscard]] int hearts() const { return hearts_; }
  /// Whether text has moved them.
  [[nodiscard]] bool isAside() const { return isAside_; }
  [[nodiscard]] Camera camera(int heart, const Pose& pose) const;
  [[nodiscard]] int nearestHeart(vec2 pixel) const;
  /// Goes this share of the way to another.
  void approach(const Layout& other, float share);

 private:
  struct Place {
    vec2 middle, scale;
    float turn;  ///< Radians about the vertical.
  };

  void standInRow(const Options& options, vec2 box, int hearts, float room);
  void standAside(vec2 box, TextBoxes text);

  std::array<Place, kMaxHearts> places_{};
  int hearts_ = 0;
  bool isAside_ = false;
};

}  // namespace backlit::liquid_heart
