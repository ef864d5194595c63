#include "core/neighbor_grid.hpp"

#include <algorithm>
#include <numeric>

namespace backlit {
namespace {

constexpr int kMaxCellsPerPoint = 4;
/// Keeps rounding from putting two points that are within reach two cells apart.
constexpr float kCellMargin = 1.001F;

vec3 cellCounts(vec3 size, float reach, int points, bool mayWiden) {
  float width = std::max(reach, 1e-6F) * kCellMargin;
  while (true) {
    const vec3 counts = glm::max(glm::floor(size / width), 1.F);
    if (!mayWiden || counts.x * counts.y * counts.z <= float((points * kMaxCellsPerPoint) + 1)) {
      return counts;
    }
    width *= 1.25F;
  }
}

}  // namespace

void NeighborGrid::sort(Points& points, const Bounds& bounds, float reach, const Cells& cells) {
  const int slices = cells.slices;
  const int count = points.size();
  const vec3 size = glm::max(bounds.high - bounds.low, 1e-6F);
  const vec3 counts = cellCounts(size, reach, count, cells.mayWiden) * vec3(slices, 1, 1);
  const vec3 cellsPerUnit = counts / size;
  slices_ = slices;
  rowStride_ = int(counts.x) + (2 * slices);
  layerStride_ = rowStride_ * (int(counts.y) + 2);

  cellOf_.resize(padded(count));
  const auto view = points.view();
  for (int first = 0; first < count; first += kLanes) {
    const Wide3 point = view.load(first);
    const auto along = [&](Float4 value, int axis) {
      const Float4 cell = (value - bounds.low[axis]) * cellsPerUnit[axis];
      return __builtin_convertvector(min(max(splat(0), cell), splat(counts[axis] - 1)), Int4);
    };
    const Int4 numbers = (along(point.x, 0) + slices) + ((along(point.y, 1) + 1) * rowStride_) +
                         ((along(point.z, 2) + 1) * layerStride_);
    std::memcpy(&cellOf_[first], &numbers, sizeof numbers);
  }

  cellStart_.assign((layerStride_ * (int(counts.z) + 2)) + 1, 0);
  for (int point = 0; point < count; ++point) {
    ++cellStart_[cellOf_[point]];
  }
  std::partial_sum(cellStart_.begin(), cellStart_.end(), cellStart_.begin());
  order_.resize(count);
  cellOfSorted_.resize(count);
  for (int point = count - 1; point >= 0; --point) {
    const int cell = cellOf_[point];
    const int place = --cellStart_[cell];
    order_[place] = point;
    cellOfSorted_[place] = cell;
  }
  points.reorder(order_, scratch_);
}

}  // namespace backlit
