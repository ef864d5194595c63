// Clicks and shattered solids. A burst's rings, rays and sparks are a function of its age and seed.
#pragma once

#include <array>

#include "core/random.hpp"
#include "scenes/cyberscape/space.hpp"

namespace backlit::cyberscape {

struct Burst {
  enum class Cause : uint8_t { Click, Crash };
  static constexpr float kClickSeconds = 1.1F;
  static constexpr float kCrashSeconds = 3;
  static constexpr float kRingPixels = 160;

  Cause cause = Cause::Crash;
  vec2 center{};
  float hue = 0;
  uint32_t seed = 0;
  float age = kCrashSeconds;

  [[nodiscard]] float seconds() const {
    return cause == Cause::Click ? kClickSeconds : kCrashSeconds;
  }
  [[nodiscard]] bool isLive() const { return age < seconds(); }
};

/// From 0 to 1, quickly at first: how far anything that a burst throws has come.
inline float flight(float progress) {
  const float left = 1 - progress;
  return 1 - (left * left * left);
}

class Bursts {
 public:
  static constexpr int kCapacity = 10;

  explicit Bursts(uint64_t seed = 0) : random_(seed, kBurstStream) {}

  /// Takes the place of the oldest.
  void add(Burst::Cause cause, vec2 center, float hue) {
    all_[next_] = {.cause = cause, .center = center, .hue = hue, .seed = random_.bits(), .age = 0};
    next_ = (next_ + 1) % kCapacity;
  }

  void step() {
    for (Burst& burst : all_) {
      burst.age += kStepSeconds;
    }
  }

  [[nodiscard]] const std::array<Burst, kCapacity>& all() const { return all_; }

 private:
  Random random_;
  std::array<Burst, kCapacity> all_{};
  int next_ = 0;
};

}  // namespace backlit::cyberscape
