// The exact list of pairs of points that are closer than a distance. A search finds candidates,
// and a sift keeps the near ones. moving_pairs.hpp decides when a search is due.
#pragma once

#include <span>
#include <vector>

#include "core/neighbor_grid.hpp"

namespace backlit {

/// Indices of two points, the lower one first.
struct Pair {
  int first, second;
};

class NearPairs {
 public:
  /// Makes room for this many points and a reach of this many mean spacings, so that searches
  /// allocate nothing. A search that finds more still keeps them all.
  void reserve(int points, float reachInSpacings);

  /// Sorts `points` on the grid, and notes the pairs within `reach` as candidates. Returns the new
  /// order, for the caller's other arrays. The candidates hold every pair within a distance `d`
  /// until some point has moved `(reach - d) / 2`.
  std::span<const int> search(Points& points, const Bounds& bounds, float reach);

  /// Keeps the candidates that are now closer than `distance`.
  void sift(const Points& points, float distance);

  /// The result of the last `sift`, in an order that does not depend on the thread count.
  [[nodiscard]] std::span<const Pair> pairs() const { return {pairs_.data(), size_t(pairCount_)}; }

 private:
  /// The candidates whose first point is in one block of points.
  struct Block {
    std::vector<Pair> candidates;
    int candidateCount = 0;
    int offset = 0;  ///< Where this block's kept pairs are first written in `pairs_`.
    int keptCount = 0;
  };

  NeighborGrid grid_;
  std::vector<Block> blocks_;
  std::vector<Pair> pairs_;
  int pairCount_ = 0;
};

}  // namespace backlit
