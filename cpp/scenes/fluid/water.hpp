// Incompressible water on a staggered grid, by Chorin's projection method. Lengths are in cells.
#pragma once

#include "scenes/fluid/pressure.hpp"

namespace backlit::fluid {

/// Still water lies beyond the edges, and flows in and out freely.
class Water {
 public:
  /// Nothing moves further in a step, along either axis.
  static constexpr float kMostCellsPerStep = 1;

  struct Conditions {
    float seconds = 0;
    float drag = 0;         ///< The share of its speed that water loses in a second.
    float confinement = 0;  ///< How hard each eddy is spun up, a second.
    vec2 current{};         ///< Carries everything along, and is no part of the velocity.
    /// Water wells up in the middle, and grows by this share a second there. Below 0 it drains.
    float spring = 0;
    vec2 springSize{1};  ///< The half width and half height at which that ends.
  };

  /// How a field's contents behave on the way.
  struct Cargo {
    /// It is as if each cell also held its own place times this, and that were moved too.
    vec2 ramp{};
    float spreading = 0;  ///< The diffusion, in cells squared a step. At most a third.
    float kept = 1;       ///< The share that is left, after the move along each axis.
  };

  Water() = default;
  /// The width must be a multiple of four.
  explicit Water(ivec2 size);

  void step(const Conditions& conditions);
  /// Takes out the part of the velocity that would compress the water.
  void project(const Conditions& conditions);
  /// Moves what a field holds as far as the water goes in a step.
  void carry(Field& field, const Conditions& conditions, const Cargo& cargo);
  /// The root mean fourth power of the speed, which the quick parts rule, and no one cell.
  [[nodiscard]] float briskSpeed(vec2 current) const;

  [[nodiscard]] ivec2 size() const { return velocity_[0].size(); }
  /// Cells a second along an axis, half way from each cell to the next one on that axis.
  Field& velocity(int axis) { return velocity_[axis]; }
  [[nodiscard]] const Field& velocity(int axis) const { return velocity_[axis]; }

 private:
  void carryAlong(int axis, int stagger, const Field& from, Field& to, const Conditions& conditions,
                  const Cargo& cargo) const;
  void confine(const Conditions& conditions);

  std::array<Field, 2> velocity_, carried_;
  Field spare_;
  Pressure pressure_;
};

}  // namespace backlit::fluid
