#include "scenes/fluid/tank.hpp"

#include <algorithm>
#include <bit>

namespace backlit::fluid {
namespace {

/// On both sides together.
constexpr float kMarginCells = 14;
/// A longer box shows a slice of a tank that is this long.
constexpr float kLongestShape = 14;
constexpr float kFewestCells = 24;

}  // namespace

ivec2 Tank::cellsFor(const Options& options, vec2 boxPixels) {
  const float shape = std::clamp(boxPixels.x / boxPixels.y, 1 / kLongestShape, kLongestShape);
  const vec2 sides = vec2(shape, 1) * (kCellsPerSpan / options.scale / std::sqrt(shape));
  const vec2 wanted = glm::max(sides + kMarginCells, kFewestCells);
  // Multigrid halves both sides until the shorter has a few cells.
  const auto multiple = float(std::bit_floor(unsigned(std::min(wanted.x, wanted.y) / 3)));
  return glm::floor((wanted / multiple) + 0.5F) * multiple;
}

Tank Tank::over(vec2 boxPixels, ivec2 cells) {
  const vec2 fits = boxPixels / (vec2(cells) - kMarginCells);
  const float cellPixels = std::max(fits.x, fits.y);
  return {.cells = cells, .cellPixels = cellPixels, .box = boxPixels / cellPixels};
}

}  // namespace backlit::fluid
