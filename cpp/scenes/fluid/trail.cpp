#include "scenes/fluid/trail.hpp"

namespace backlit::fluid {
namespace {

/// A leg ends after this long, or sooner if the brisk water has gone this far, since a longer way
/// back would be too tangled for the grid.
constexpr float kLegSeconds = 3;
constexpr float kLegCells = 5;

/// Cells squared a second.
constexpr float kHazeSpreading = 1.15F;
constexpr float kHazeStrength = 0.5F;
constexpr int kLegParts = Trail::FirstHaze;

/// Fixed point, for the two fields of the way back and then the two inks.
constexpr Float4 kUnits{1024, 1024, 8192, 8192};
constexpr float kZero = 32768;

using Short4 = uint16_t __attribute__((vector_size(8)));

}  // namespace

Trail::Trail(ivec2 size) {
  parts_.fill(Field(size));
  slots_ = std::vector<uint16_t>(start(kBefore + 1, 0));
  keep(kBefore);
}

void Trail::follow(Water& water, const Water::Conditions& conditions, float speed, float fading) {
  if (progress_ >= 1) {
    keep(int(leg_++ % kKeptLegs));
    for (int part = 0; part < kLegParts; ++part) {
      parts_[part].clear();
    }
    faded_ = progress_ = 0;
  }
  keep(kBefore);
  for (int part = 0; part < PartCount; ++part) {
    const float hazy = part < kLegParts ? 0 : 1;
    water.carry(parts_[part], conditions,
                {.ramp = vec2(part == BackX, part == BackY),
                 .spreading = hazy * kHazeSpreading * conditions.seconds,
                 .kept = halved(hazy * fading / 2)});
  }
  faded_ += fading;
  progress_ += conditions.seconds * std::max(1 / kLegSeconds, speed / kLegCells);
}

float Trail::read(int64_t leg, float blend, std::span<vec4> cells) const {
  const int slot = leg == leg_ ? kBefore : int(leg % kKeptLegs);
  const float share = leg == leg_ ? blend : 0;
  const ivec2 size = parts_[0].size();
  const float faded = glm::mix(slotsFaded_[slot], faded_, share);
  const float haze = leg == leg_ ? kHazeStrength * halved(-faded) : 0;
  float* to = &cells[0].x;
  const uint16_t* from = &slots_[start(slot, 0)];
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x, to += kLegParts, from += kLegParts) {
      Short4 packed;
      std::memcpy(&packed, from, sizeof packed);
      const Float4 kept = (__builtin_convertvector(packed, Float4) - kZero) * (1 / kUnits);
      const Float4 latest{parts_[0].row(y)[x], parts_[1].row(y)[x], parts_[2].row(y)[x],
                          parts_[3].row(y)[x]};
      store(to,
            kept + (share * (latest - kept)) +
                (haze * Float4{0, 0, parts_[FirstHaze].row(y)[x], parts_[SecondHaze].row(y)[x]}));
    }
  }
  return faded;
}

size_t Trail::start(int slot, int y) const {
  const ivec2 size = parts_[0].size();
  return size_t((slot * size.y) + y) * size.x * kLegParts;
}

void Trail::keep(int slot) {
  slotsFaded_[slot] = faded_;
  forEachRow(parts_[0].size(), [&](int y) {
    uint16_t* to = &slots_[start(slot, y)];
    for (int x = 0, end = parts_[0].size().x; x < end; x += kLanes) {
      for (const Float4 cell : transpose(load(parts_[0].row(y) + x), load(parts_[1].row(y) + x),
                                         load(parts_[2].row(y) + x), load(parts_[3].row(y) + x))) {
        // Adding 2 to the 23rd leaves the nearest whole number in a float's low bits.
        const Float4 units = min(max(cell * kUnits, splat(-kZero)), splat(kZero - 1));
        storeLowHalves(to, std::bit_cast<Int4>(units + (kZero + 0x1p23F)));
        to += kLegParts;
      }
    }
  });
}

}  // namespace backlit::fluid
