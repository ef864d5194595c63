// Rows of taut strings, pinned at their ends, each point of which a spring draws back to rest:
// u'' = speed² u_xx - pitch² u - damping u', by Verlet's method, four points at a time.
#pragma once

#include <vector>

#include "core/simd.hpp"

namespace backlit::waves {

struct Stiffness {
  float speed;    ///< Of a wave, in points a second. At most 0.6 points a step is stable.
  float pitch;    ///< Of the springs alone, in radians a second.
  float damping;  ///< The share of its velocity that a point loses in a second.
  bool woven;     ///< Rows also pull on each other, as in a drum's skin.
};

class Springs {
 public:
  /// `columns` is a multiple of four. A new shape starts at rest.
  void resize(int rows, int columns);
  /// Gives four points a velocity, as the distance that it will carry them in the next step.
  void push(int row, int column, Float4 distance);
  /// Costs nothing while all is at rest.
  void step(const Stiffness& stiffness, float seconds);

  /// Four points' distances from rest, part of the way through the last step.
  [[nodiscard]] Float4 offsets(int row, int column, float blend) const {
    const Float4 from = load(&before_[indexOf(row, column)]);
    return from + ((load(&now_[indexOf(row, column)]) - from) * blend);
  }
  [[nodiscard]] bool atRest() const { return atRest_; }

 private:
  /// A border of zeros lies all round, and is the pins.
  [[nodiscard]] int stride() const { return columns_ + 1; }
  [[nodiscard]] int indexOf(int row, int column) const { return ((row + 1) * stride()) + column; }
  void settle();

  int rows_ = 0, columns_ = 0;
  std::vector<float> now_, before_;
  bool atRest_ = true;
};

}  // namespace backlit::waves
