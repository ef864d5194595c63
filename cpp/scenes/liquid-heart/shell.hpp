// The glass as a mesh of panes, sorted by what is seen through each. Only a few panes show the
// waves, which cost the most to shade.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "scenes/liquid-heart/field.hpp"

namespace backlit::liquid_heart {

/// Through a `Clear` pane there is no liquid, and a `Wet` one has liquid all over it. A pane that
/// is not surely either is `Mixed`.
enum class Sight : uint8_t { Clear, Mixed, Wet, Count };

class Shell {
 public:
  /// Rings round the z axis. Returns whether the corners changed.
  bool fit(int rings);
  /// Column by column, each of `rings() + 1` corners.
  [[nodiscard]] std::span<const vec4> corners() const { return corners_; }
  [[nodiscard]] int rings() const { return rings_; }

  /// Sorts the panes that face an eye, from far to near. With no field, they are all clear.
  void lookFrom(vec3 eye, const Field* field);
  /// Each is its first corner. The others are one ring on, one column on, and both.
  [[nodiscard]] std::span<const int> panes(Sight sight) const { return panes_[int(sight)]; }
  /// No ray through a pane meets the liquid nearer to the eye than this.
  [[nodiscard]] float clearance(int pane) const;

 private:
  int rings_ = 0;
  std::vector<vec4> corners_;
  std::vector<vec3> normals_;
  std::vector<uint8_t> findings_;
  std::vector<float> clearances_;
  std::array<std::vector<int>, int(Sight::Count)> panes_;
};

}  // namespace backlit::liquid_heart
