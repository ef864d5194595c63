#include "scenes/liquid-heart/neighbors.hpp"

#include <algorithm>
#include <bit>

#include "core/check.hpp"

namespace backlit::liquid_heart {
namespace {

/// The squared distance across a block of cells still fits in 15 bits, once a reach is taken off.
constexpr uint16_t kUnitsPerReach = 60;
/// With this many, a run in the liquid nearly always fits in one sweep.
constexpr int kSlices = 4;
constexpr int kShortLanes = 8;
constexpr int kSweep = 2 * kShortLanes;

/// For each byte, the numbers of its set bits: a compressing store is one look-up and one add.
template <int kFirstBit>
constexpr auto kSetBits = [] {
  std::array<std::array<uint16_t, kShortLanes>, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    int found = 0;
    for (unsigned rest = byte; rest != 0; rest &= rest - 1) {
      table[byte][found++] = kFirstBit + std::countr_zero(rest);
    }
  }
  return table;
}();

}  // namespace

std::span<const int> Neighbors::sort(Points& points, const Bounds& bounds, float reach) {
  count_ = points.size();
  check(count_ <= kMaxPoints);
  for (std::vector<uint16_t>* axis : {&x_, &y_, &z_}) {
    axis->resize(count_ + kSweep);
  }
  lists_.resize(padded(count_) / kLanes);
  // A whole number of cells a side, since wider ones would overflow the squared distances.
  const vec3 size = (glm::ceil((bounds.high - bounds.low) / reach) + 0.1F) * reach;
  grid_.sort(points, {.low = bounds.low, .high = bounds.low + size}, reach,
             {.slices = kSlices, .mayWiden = false});
  return grid_.order();
}

void Neighbors::note(int first, const Wide3& pointsInReaches) {
  const auto write = [&](std::vector<uint16_t>& axis, Float4 values) {
    // Adding this leaves the nearest whole number in the low bits of a float.
    constexpr float kRounder = 0x1.8p23F;
    const Float4 rounded = (values * float(kUnitsPerReach)) + kRounder;
    storeLowHalves(&axis[first], std::bit_cast<Int4>(rounded));
  };
  write(x_, pointsInReaches.x);
  write(y_, pointsInReaches.y);
  write(z_, pointsInReaches.z);
}

const NeighborLists& Neighbors::search(int first) {
  NeighborLists& lists = lists_[first / kLanes];
  std::array<int, kLanes> lengths{};
  for (int lane = 0; lane < std::min(kLanes, count_ - first); ++lane) {
    lengths[lane] = searchFrom(first + lane, lists.lanes[lane].data());
  }
  lists.length = std::ranges::max(lengths);
  for (int lane = 0; lane < kLanes; ++lane) {
    const Short8 self = Short8{} + uint16_t(first + lane);
    int place = lengths[lane];
    do {
      store(&lists.lanes[lane][place], self);
      place += kShortLanes;
    } while (place < lists.length);
  }
  return lists;
}

int Neighbors::searchFrom(int point, uint16_t* list) const {
  const uint16_t* x = x_.data();
  const uint16_t* y = y_.data();
  const uint16_t* z = z_.data();
  const Short8 centerX = Short8{} + x[point];
  const Short8 centerY = Short8{} + y[point];
  const Short8 centerZ = Short8{} + z[point];
  const Short8 limit = Short8{} + uint16_t(kUnitsPerReach * kUnitsPerReach);
  const auto excess = [&](int first) {
    const Short8 gapX = load(x + first) - centerX;
    const Short8 gapY = load(y + first) - centerY;
    const Short8 gapZ = load(z + first) - centerZ;
    return (gapX * gapX) + (gapY * gapY) + (gapZ * gapZ) - limit;
  };

  int length = 0;
  grid_.forRunsAround(point, [&](Run run) {
    int first = run.begin;
    do {
      const unsigned inRun = (1U << std::min(run.end - first, kSweep)) - 1;
      const unsigned near = signsOf(excess(first), excess(first + kShortLanes)) & inRun;
      const Short8 firsts = Short8{} + uint16_t(first);
      const unsigned low = near & 0xFFU;
      store(list + length, load(kSetBits<0>[low].data()) + firsts);
      store(list + length + std::popcount(low),
            load(kSetBits<kShortLanes>[near >> 8U].data()) + firsts);
      length = std::min(length + std::popcount(near), NeighborLists::kMaxLength);
      first += kSweep;
    } while (first < run.end);
  });
  return length;
}

}  // namespace backlit::liquid_heart
