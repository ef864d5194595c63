// A uniform grid that finds which points may be near each other. It counting-sorts the points by
// cell, so that three cells in a row are one run of consecutive points, which SIMD can sweep.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/points.hpp"

namespace backlit {

struct Bounds {
  vec3 low, high;
};

/// Consecutive points, in sorted order.
struct Run {
  int begin, end;
};

struct Cells {
  /// Cuts each cell along x, which makes runs shorter and suits a dense crowd.
  int slices = 1;
  /// Lets a sparse cloud have wider cells, so that memory follows the points and not the volume.
  bool mayWiden = true;
};

class NeighborGrid {
 public:
  /// Sorts `points` in place, into cells at least `reach` wide. Points beyond `bounds` are still
  /// found, only more slowly. The caller then puts its other arrays in the same `order()`.
  void sort(Points& points, const Bounds& bounds, float reach, const Cells& cells = {});

  /// For each sorted point, the index it had before the last `sort`.
  [[nodiscard]] std::span<const int> order() const { return order_; }

  /// Runs that hold every later point within reach of this one, so that each pair is met once.
  [[nodiscard]] std::array<Run, 5> runsAfter(int point) const {
    const int cell = cellOfSorted_[point];
    return {Run{.begin = point + 1, .end = row(cell).end}, row(cell + rowStride_),
            row(cell + layerStride_ - rowStride_), row(cell + layerStride_),
            row(cell + layerStride_ + rowStride_)};
  }

  /// Calls `visit(run)` for nine runs that hold every point within reach of this one, and itself.
  template <class Visit>
  void forRunsAround(int point, const Visit& visit) const {
    // Copies, since the compiler must assume that `visit` writes to this object.
    const int rowStride = rowStride_;
    const int layerStride = layerStride_;
    const int* begins = &cellStart_[cellOfSorted_[point] - slices_];
    const int* ends = &cellStart_[cellOfSorted_[point] + slices_ + 1];
    for (int layer = -layerStride; layer <= layerStride; layer += layerStride) {
#pragma GCC unroll 3
      for (int row = -1; row <= 1; ++row) {
        const int offset = layer + (row * rowStride);
        visit(Run{.begin = begins[offset], .end = ends[offset]});
      }
    }
  }

 private:
  [[nodiscard]] Run row(int middleCell) const {
    return {.begin = cellStart_[middleCell - slices_], .end = cellStart_[middleCell + slices_ + 1]};
  }

  // An empty border of cells surrounds the grid, so no look-up needs a bounds check.
  int slices_ = 1;
  int rowStride_ = 0;
  int layerStride_ = 0;
  std::vector<int> cellStart_;
  std::vector<int> cellOf_, cellOfSorted_;
  std::vector<int> order_;
  std::vector<float> scratch_;
};

}  // namespace backlit
