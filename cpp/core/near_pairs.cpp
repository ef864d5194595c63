#include "core/near_pairs.hpp"

#include <algorithm>
#include <cstring>

#include "core/parallel.hpp"
#include "core/vectors.hpp"

namespace backlit {
namespace {

constexpr int kPointsPerBlock = 4096;

/// A compressing store without branches: writes all four pairs, and moves on past the kept ones.
Pair* keep(Pair* out, Int4 firsts, Int4 seconds, Int4 kept) {
#pragma GCC unroll 4
  for (int lane = 0; lane < kLanes; ++lane) {
    *out = {.first = firsts[lane], .second = seconds[lane]};
    out -= kept[lane];
  }
  return out;
}

/// Leaves headroom, so that a list whose length wanders soon stops allocating.
void makeRoom(std::vector<Pair>& pairs, int count) {
  if (int(pairs.size()) < count) {
    pairs.resize(count + (count / 4) + 64);
  }
}

}  // namespace

[[gnu::cold]] void NearPairs::reserve(int points, float reachInSpacings) {
  // Each pair has two points, so this is twice what an even spread needs.
  const float candidatesPerPoint =
      std::min(kBallVolume * reachInSpacings * reachInSpacings * reachInSpacings, float(points));
  // A search wants room for every point in the neighbouring cells, before it knows which are near.
  constexpr int kRoomToLook = 1024;
  const int perBlock =
      int(candidatesPerPoint * float(std::min(points, kPointsPerBlock))) + kRoomToLook;
  resizeAfresh(blocks_, blockCount(points, kPointsPerBlock));
  for (Block& block : blocks_) {
    makeRoom(block.candidates, perBlock);
  }
  makeRoom(pairs_, perBlock * int(blocks_.size()));
}

std::span<const int> NearPairs::search(Points& points, const Bounds& bounds, float reach) {
  grid_.sort(points, bounds, reach);
  resizeAfresh(blocks_, blockCount(points.size(), kPointsPerBlock));
  parallelFor(points.size(), kPointsPerBlock, [&](int begin, int end) {
    Block& block = blocks_[begin / kPointsPerBlock];
    const auto view = points.view();
    const Float4 limit = splat(reach * reach);
    int count = 0;
    for (int point = begin; point < end; ++point) {
      const auto runs = grid_.runsAfter(point);
      int most = count + kLanes;
      for (const Run run : runs) {
        most += run.end - run.begin;
      }
      makeRoom(block.candidates, most);
      Pair* out = &block.candidates[count];
      const Wide3 center = splat(view[point]);
      for (const Run run : runs) {
        for (int first = run.begin; first < run.end; first += kLanes) {
          const Int4 others = kLaneNumbers + first;
          const Wide3 gap = view.load(first) - center;
          out = keep(out, Int4{} + point, others, (dot(gap, gap) < limit) & (others < run.end));
        }
      }
      count = int(out - block.candidates.data());
    }
    block.candidateCount = count;
  });

  int room = 0;
  for (Block& block : blocks_) {
    block.offset = room;
    room += block.candidateCount + kLanes;
  }
  makeRoom(pairs_, room);
  pairCount_ = 0;
  return grid_.order();
}

void NearPairs::sift(const Points& points, float distance) {
  parallelFor(int(blocks_.size()), 1, [&](int index, int /*end*/) {
    Block& block = blocks_[index];
    const auto view = points.view();
    const Float4 limit = splat(distance * distance);
    const int count = block.candidateCount;
    const Pair* candidates = block.candidates.data();
    Pair* out = &pairs_[block.offset];
    for (int first = 0; first < count; first += kLanes) {
      const Pair* four = candidates + first;
      const Int4 valid = kLaneNumbers + first < count;
      const Int4 firsts = valid & Int4{four[0].first, four[1].first, four[2].first, four[3].first};
      const Int4 seconds =
          valid & Int4{four[0].second, four[1].second, four[2].second, four[3].second};
      const Wide3 gap = view.gather(seconds) - view.gather(firsts);
      out = keep(out, firsts, seconds, (dot(gap, gap) < limit) & valid);
    }
    block.keptCount = int(out - &pairs_[block.offset]);
  });

  pairCount_ = 0;
  for (const Block& block : blocks_) {
    std::memmove(&pairs_[pairCount_], &pairs_[block.offset], block.keptCount * sizeof(Pair));
    pairCount_ += block.keptCount;
  }
}

}  // namespace backlit
