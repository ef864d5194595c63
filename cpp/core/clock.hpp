// Turns elapsed time into fixed steps, so that motion is the same at any frame rate.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace backlit {

/// The simulation is kept at or just past the wanted time, and drawing looks back into its last
/// step. So a picture at time t never waits for a step, and time 0 is the state as it was made.
class Clock {
 public:
  explicit Clock(int stepsPerSecond) : stepsPerSecond_(stepsPerSecond) {}

  /// The scene time that is wanted, in seconds.
  [[nodiscard]] double time() const { return time_; }
  void setTime(double seconds) { time_ = seconds; }

  [[nodiscard]] int64_t steps() const { return steps_; }
  [[nodiscard]] double steppedTime() const { return double(steps_) / stepsPerSecond_; }
  [[nodiscard]] bool stepIsDue() const { return steps_ < stepsWanted(); }
  void countStep() { ++steps_; }

  /// Skips all the due steps but the last, which tells the simulation what time it is.
  void skipSteps() { steps_ = std::max(steps_, stepsWanted() - 1); }
  /// Gives up the steps that are still due: the scene slows down and does not fall behind.
  void dropSteps() { time_ = std::min(time_, steppedTime()); }

  /// How far the wanted time is through the last step, from 0 to 1.
  [[nodiscard]] float blend() const {
    return float(std::clamp(1 - ((steppedTime() - time_) * stepsPerSecond_), 0.0, 1.0));
  }

 private:
  [[nodiscard]] int64_t stepsWanted() const {
    constexpr double kRoundingSlack = 1e-4;
    return int64_t(std::ceil((time_ * stepsPerSecond_) - kRoundingSlack));
  }

  int stepsPerSecond_;
  double time_ = 0;
  int64_t steps_ = 0;
};

}  // namespace backlit
