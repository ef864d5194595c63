// The drift: particles at fixed depths, in a field a little larger than the box.
#pragma once

#include <vector>

#include "scenes/drift/air.hpp"

namespace backlit::drift {

/// Parallel arrays, padded to whole lanes.
struct Particles {
  int count = 0;
  std::vector<float> x, y, near;  ///< As in `Run`.
  std::vector<float> trait;       ///< From 0 to 1. Its digits give a particle its own look.
};

/// Where the visitor is looking.
struct Attention {
  vec2 place{};  ///< In CSS pixels from the middle of the box.
  vec2 aim{};    ///< From -1 to 1 across the box, and slower.
  float strength = 0;
};

class Simulation {
 public:
  void configure(const Options& options, const World& world);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  /// See core/pace.hpp.
  [[nodiscard]] float pace() const;

  [[nodiscard]] const Particles& particles() const { return particles_; }
  [[nodiscard]] const Character& character() const { return character_; }
  [[nodiscard]] const Air& air() const { return air_; }
  /// That of the last step.
  [[nodiscard]] const Stir& stir() const { return stir_; }
  [[nodiscard]] Attention attention(float blend) const;
  [[nodiscard]] const World& world() const { return world_; }
  /// In CSS pixels. A warp's is rolled into a tunnel: x runs along that, and y round it.
  [[nodiscard]] vec2 field() const { return field_; }
  [[nodiscard]] bool isWarp() const { return isWarp_; }

 private:
  void follow(const Input& input, float seconds);

  World world_;
  Character character_{};
  bool isWarp_ = false;
  vec2 field_{};
  Air air_;
  Particles particles_;
  Stir stir_;
  Attention attention_, previousAttention_;
  vec2 aim_{};  ///< Where the pointer last was.
  float scrollToCome_ = 0;
};

/// In seconds. Every particle's twinkle divides it.
inline constexpr float kTwinklePeriod = 600;
/// The fewest and the most twinkles in that time, before `Character::blinks`.
inline constexpr vec2 kTwinkles{28, 68};
/// A particle is as blurred as it gets at this depth from the focus.
inline constexpr float kDepthOfBlur = 0.6F;

}  // namespace backlit::drift
