// Where the grid lies. It covers the box and a margin, in which ink can enter unseen.
#pragma once

#include "scenes/fluid/options.hpp"

namespace backlit::fluid {

/// A span is the length that the picture's features are measured in.
inline constexpr float kCellsPerSpan = 92;

struct Tank {
  ivec2 cells{};
  float cellPixels = 1;  ///< CSS pixels.
  vec2 box{};            ///< In cells. It is centred on the grid.

  /// The best grid for a box.
  static ivec2 cellsFor(const Options& options, vec2 boxPixels);
  /// Lays any grid over a box.
  static Tank over(vec2 boxPixels, ivec2 cells);

  /// From CSS pixels to cells.
  [[nodiscard]] vec2 place(vec2 pixels) const {
    return (pixels / cellPixels) + ((vec2(cells) - box) / 2.F);
  }
};

}  // namespace backlit::fluid
