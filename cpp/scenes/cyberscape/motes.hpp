// The pool of motes, and the threads between the near ones.
//
// Each mote has a home that drifts freely, and so stays evenly spread for ever. Forces only move
// the mote from its home, against a spring and on a leash, so nothing can gather the field up.
#pragma once

#include <span>
#include <vector>

#include "core/moving_pairs.hpp"
#include "core/random.hpp"
#include "scenes/cyberscape/space.hpp"

namespace backlit::cyberscape {

struct MotesSpec {
  vec2 size{};
  int count = 0;
  float linkDistance = 0;  ///< The longest that a thread may be.
  float linksPerMote = 0;  ///< The most on average. Threads are shortened to keep to it.
  uint64_t seed = 0;

  bool operator==(const MotesSpec&) const = default;
};

/// What stays with a mote while the arrays are reordered.
struct Traits {
  uint16_t number;
  uint8_t hue, rank;
};

class Motes {
 public:
  /// Motes wrap this far outside the box.
  static constexpr float kMargin = 44;
  static constexpr int kMaxPulls = 48;
  /// Of their drift.
  static constexpr float kFastest = 0.5F;

  /// Keeps the motes that it has, moved in proportion, and adds or removes the difference.
  void configure(const MotesSpec& spec);
  void step(std::span<const Pull> pulls);
  /// Moves a mote that is out of sight to this place, if there is one. The next step links it.
  void shed(vec3 place);

  [[nodiscard]] int count() const { return spec_.count; }
  [[nodiscard]] const Points& positions() const { return positions_; }
  /// Where a mote was, part of the way through the last step.
  [[nodiscard]] vec3 placeOf(int mote, float blend) const;
  /// From 0 to 1. It falls to 0 before a mote wraps, so that no thread snaps in view.
  [[nodiscard]] float insideness(vec3 place) const;
  /// Rises to 1 as a mote arrives. It is negative while the mote waits.
  [[nodiscard]] std::span<const float> arrivals() const { return arrivals_; }
  /// The `Pull::light` that falls on each mote, from -1 to 1.
  [[nodiscard]] std::span<const float> lights() const { return lights_; }
  [[nodiscard]] std::span<const Traits> traits() const { return traits_; }
  [[nodiscard]] std::span<const Pair> links() const { return links_.pairs(); }
  [[nodiscard]] float linkDistance() const { return links_.distance(); }
  /// The side of one mote's share of the volume.
  [[nodiscard]] float spacing() const { return spacing_; }
  /// The sum of what a pull of the last step did to the motes' velocities.
  [[nodiscard]] vec3 effectOf(int pull) const;

 private:
  /// What one block of motes has to tell after a step.
  struct Tally {
    std::array<vec3, kMaxPulls> effects;
    float longestStride;
  };

  void recount(const MotesSpec& spec);
  void kick();
  void move(int begin, int end, std::span<const Pull> pulls);
  void relink(float stride);

  MotesSpec spec_;
  Random random_;
  Points positions_;
  Points drifts_;   ///< The homes' velocities.
  Points offsets_;  ///< From home.
  Points surges_;   ///< The offsets' velocities.
  std::vector<float> arrivals_, lights_;
  std::vector<Traits> traits_;
  std::vector<Tally> tallies_;
  MovingPairs links_;
  float spacing_ = 0;
  std::vector<float> floatScratch_;
  std::vector<Traits> traitsScratch_;
};

}  // namespace backlit::cyberscape
