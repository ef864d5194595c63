// The near pairs among points that move, as a Verlet list: the grid is searched a little further
// than needed, now and then, and each step only sifts those candidates.
#pragma once

#include "core/near_pairs.hpp"

namespace backlit {

class MovingPairs {
 public:
  /// `spacing` is the side of one point's share of the volume. A search looks `skin` further than
  /// `distance`. The next `follow` searches.
  void configure(int points, float spacing, float distance, float skin) {
    distance_ = distance;
    skin_ = skin;
    near_.reserve(points, (distance + skin) / spacing);
    noteJump();
  }

  /// A point has been put somewhere else, so the next `follow` searches.
  void noteJump() { travel_ = skin_; }

  /// Brings `pairs` up to date, after a step in which no point moved further than `stride`. When a
  /// pair could have been missed it first calls `regroup`, which must call `search`.
  template <class Regroup>
  void follow(const Points& points, float stride, const Regroup& regroup) {
    travel_ += stride;
    if (2 * travel_ >= skin_) {
      regroup();
    }
    near_.sift(points, distance_);
  }

  /// Sorts `points` on the grid. Returns the new order, for the caller's other arrays.
  std::span<const int> search(Points& points, const Bounds& bounds) {
    travel_ = 0;
    return near_.search(points, bounds, distance_ + skin_);
  }

  [[nodiscard]] std::span<const Pair> pairs() const { return near_.pairs(); }
  [[nodiscard]] float distance() const { return distance_; }

 private:
  NearPairs near_;
  float distance_ = 0;
  float skin_ = 0;
  float travel_ = 0;  ///< The most that a point can have moved since the last search.
};

}  // namespace backlit
