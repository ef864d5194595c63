// The air that carries the particles: a wind, and curl noise whose potential is a sum of sine
// waves. Each wave is a shear, and they are applied in turn, so a step keeps areas exactly and the
// particles can never bunch up.
#pragma once

#include <array>

#include "core/simd.hpp"
#include "scenes/drift/character.hpp"

namespace backlit::drift {

/// A run of particles, a whole number of lanes long. Their field wraps round, and is 1 by 1 with
/// the origin in its middle.
struct Run {
  float* x;
  float* y;
  const float* near;  ///< From 0 at the back to 1 at the front.
  int count;
};

/// What the visitor adds to one step.
struct Stir {
  vec2 shift{};   ///< In CSS pixels, at a middling depth.
  vec2 place{};   ///< Of the pointer, in CSS pixels from the middle of the box.
  vec2 stroke{};  ///< How far it drags the air under it.
};

class Air {
 public:
  static constexpr int kWaves = 6;

  /// `field` is in CSS pixels. Without `parallax`, all depths move alike.
  void configure(const Character& character, vec2 field, uint64_t seed, bool parallax);
  void setTime(double time);

  /// Moves them with the wind and the eddies, and backwards for negative seconds.
  void carry(const Run& run, float seconds) const;
  /// Does this share of a stir, and brings those that have left the field in at its other side.
  void stir(const Run& run, const Stir& stir, float share) const;

  /// How many times as fast as a middling one a particle is seen to move.
  template <class Value>
  [[nodiscard]] Value gain(Value near) const {
    return gain_.x + (gain_.y * near);
  }

 private:
  struct Wave {
    vec2 turns;     ///< Across the field. They are whole, so that it wraps.
    vec2 velocity;  ///< Along its crests, in fields a second.
    float layering;
    float start, rate, phase;  ///< In turns, and turns a second.
  };

  std::array<Wave, kWaves> waves_{};
  vec2 field_{1};
  vec2 wind_{};
  vec2 gain_{};
};

}  // namespace backlit::drift
