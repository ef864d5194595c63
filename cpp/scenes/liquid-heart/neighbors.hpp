// Each particle's own list of the particles within reach. The search runs on 16-bit coordinates,
// eight to a SIMD register, and so is exact to 3% of the reach.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/neighbor_grid.hpp"

namespace backlit::liquid_heart {

/// The lists of four particles in a row, one for each lane, and all of one length. Short ones are
/// filled up with the particle's own index, which every list holds at least once.
struct NeighborLists {
  /// Over twice what a liquid at rest needs. A particle in a greater crush overlooks the others.
  static constexpr int kMaxLength = 56;
  /// The search stores eight indices at a time, whether it keeps them or not.
  static constexpr int kSpareRoom = 16;

  std::array<std::array<uint16_t, kMaxLength + kSpareRoom>, kLanes> lanes;
  int length;
};

class Neighbors {
 public:
  static constexpr int kMaxPoints = 65'000;

  /// Sorts `points` on the grid. Returns the new order, for the caller's other arrays.
  std::span<const int> sort(Points& points, const Bounds& bounds, float reach);
  /// After `sort`, every group of four points is noted, and then any may be searched. Each of these
  /// two stages may run on many threads.
  void note(int first, const Wide3& pointsInReaches);
  const NeighborLists& search(int first);
  [[nodiscard]] const NeighborLists& found(int first) const { return lists_[first / kLanes]; }

 private:
  int searchFrom(int point, uint16_t* list) const;

  NeighborGrid grid_;
  int count_ = 0;
  std::vector<uint16_t> x_, y_, z_;
  std::vector<NeighborLists> lists_;
};

}  // namespace backlit::liquid_heart
