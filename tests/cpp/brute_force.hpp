// The independent answer for anything that finds near pairs: look at them all.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/near_pairs.hpp"

namespace backlit::testing {

using Pairs = std::vector<std::pair<int, int>>;

inline Pairs pairsWithin(const Points& points, float distance) {
  Pairs pairs;
  for (int first = 0; first < points.size(); ++first) {
    for (int second = first + 1; second < points.size(); ++second) {
      const vec3 gap = points[second] - points[first];
      if (glm::dot(gap, gap) < distance * distance) {
        pairs.emplace_back(first, second);
      }
    }
  }
  return pairs;
}

inline Pairs sorted(std::span<const Pair> found) {
  Pairs pairs;
  for (const Pair pair : found) {
    pairs.emplace_back(pair.first, pair.second);
  }
  std::ranges::sort(pairs);
  return pairs;
}

}  // namespace backlit::testing
