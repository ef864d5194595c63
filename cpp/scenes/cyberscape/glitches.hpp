// When the picture breaks up. The times follow from the seed alone.
#pragma once

#include "core/random.hpp"
#include "scenes/cyberscape/space.hpp"

namespace backlit::cyberscape {

class Glitches {
 public:
  explicit Glitches(uint64_t seed = 0) : random_(seed, kGlitchStream) { plan(); }

  void step(bool enabled) {
    if (++age_ == length_) {
      plan();
    }
    count_ += int(enabled && age_ == 0);
  }

  [[nodiscard]] bool isOn() const { return age_ >= 0; }
  /// Stays the same through one glitch.
  [[nodiscard]] int pattern() const { return pattern_; }
  /// Counts the jolts within one glitch.
  [[nodiscard]] int beat() const { return age_ / kStepsPerBeat; }
  /// How many have begun while they were enabled.
  [[nodiscard]] int count() const { return count_; }

 private:
  static constexpr float kShortestGapSeconds = 5;
  static constexpr float kLongestGapSeconds = 19.6F;
  static constexpr float kShortestSeconds = 0.1F;
  static constexpr float kLongestSeconds = 0.4F;
  static constexpr int kStepsPerBeat = 5;

  int stepsBetween(float shortest, float longest) {
    return int(std::ceil(random_.uniform(shortest, longest) / kStepSeconds));
  }

  void plan() {
    age_ = -stepsBetween(kShortestGapSeconds, kLongestGapSeconds);
    length_ = stepsBetween(kShortestSeconds, kLongestSeconds);
    pattern_ = random_.below(1 << 30);
  }

  Random random_;
  int age_ = 0;  ///< In steps. It is negative until the next glitch begins.
  int length_ = 0;
  int pattern_ = 0;
  int count_ = 0;
};

}  // namespace backlit::cyberscape
