// Solves for the pressure that stops water from gathering anywhere: Poisson's equation, by
// multigrid V-cycles, whose cost is linear in the cells.
#pragma once

#include "scenes/fluid/field.hpp"

namespace backlit::fluid {

/// The pressure is zero on the first row and column, and just past the last: the edges are open.
class Pressure {
 public:
  Pressure() = default;
  /// The more often that both sides can be halved, the quicker it converges.
  explicit Pressure(ivec2 size);

  /// What flows into each cell. It is the caller's to fill.
  Field& inflow() { return levels_[0].inflow; }
  /// Improves on the last solution, and returns it.
  const Field& solve();

 private:
  struct Level {
    Field pressure, inflow, spare;
  };

  void cycle(int depth);

  static constexpr int kMostLevels = 8;
  std::array<Level, kMostLevels> levels_;
  int levelCount_ = 0;
};

}  // namespace backlit::fluid
