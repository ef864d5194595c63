// What the water has done to the ink, in legs of up to three seconds. The dye itself is on the GPU,
// which resamples it only once a leg, so its edges stay fine, and can make it again from the legs.
// This is the characteristic mapping method.
#pragma once

#include <span>

#include "scenes/fluid/water.hpp"

namespace backlit::fluid {

/// What is left after some halvings.
inline float halved(float halvings) {
  return exponential(-halvings * std::numbers::ln2_v<float>);
}

class Trail {
 public:
  /// Ink that is older than this many legs has faded from sight.
  static constexpr int kKeptLegs = 20;

  /// A leg's fields. The first two are the way back from each cell to where its water was when the
  /// leg began. The others are two inks that have come since. A hue is the second's share of both.
  /// The last two outlast the leg: they are a haze of each ink, which spreads as the dye does not.
  enum Part : uint8_t { BackX, BackY, FirstInk, SecondInk, FirstHaze, SecondHaze, PartCount };

  Trail() = default;
  explicit Trail(ivec2 size);

  /// Ends the leg if it is long enough, and then carries the one under way through a step, in which
  /// the brisk water has this `speed` and ink fades by `fading` halvings.
  void follow(Water& water, const Water::Conditions& conditions, float speed, float fading);
  Field& part(Part part) { return parts_[part]; }
  [[nodiscard]] const Field& part(Part part) const { return parts_[part]; }

  /// The number of the leg under way. They count from 0.
  [[nodiscard]] int64_t leg() const { return leg_; }
  /// The halvings by which all ink has faded in the leg under way, which its fields leave out.
  [[nodiscard]] float faded() const { return faded_; }
  /// Writes each cell's four fields, and returns `faded`: at the end of one of the last
  /// `kKeptLegs`, or `blend` of the way through the last step of the one under way, whose inks
  /// include the haze.
  float read(int64_t leg, float blend, std::span<vec4> cells) const;

 private:
  /// After a slot for each kept leg comes one for the leg under way, as it was a step ago.
  static constexpr int kBefore = kKeptLegs;

  [[nodiscard]] size_t start(int slot, int y) const;
  void keep(int slot);

  std::array<Field, PartCount> parts_;
  std::vector<uint16_t> slots_;  ///< In fixed point.
  std::array<float, kKeptLegs + 1> slotsFaded_{};
  int64_t leg_ = 0;
  float faded_ = 0;
  float progress_ = 0;  ///< A leg ends at 1.
};

}  // namespace backlit::fluid
