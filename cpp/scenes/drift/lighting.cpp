#include "scenes/drift/lighting.hpp"

#include <algorithm>

#include "core/headline.hpp"
#include "core/random.hpp"
#include "core/wide_math.hpp"

namespace backlit::drift {
namespace {

constexpr float kTurnsPerSecond = 0.003F;
constexpr float kLampReach = 210;
constexpr float kLampLight = 0.3F;
constexpr int kHazeColumns = 64;

}  // namespace

Lighting::Lighting(const Simulation& simulation, double time, float blend)
    : character_(simulation.character()),
      attention_(simulation.attention(blend)),
      box_(simulation.world().size),
      unit_(std::max(std::min(box_.x, std::max(2.2F * box_.y, 700.F)), 0.8F * box_.y)),
      room_(simulation.world().masked ? 0 : roominess(box_.y)) {
  Random random(simulation.world().seed);
  side_ = random.chance(0.5F) ? 1 : -1;
  for (int index = 0; index < 4; ++index) {
    const float start = random.uniform();
    phases_[index] = wrapped(start + (kTurnsPerSecond * random.uniform(0.6F, 1.4F) * time), 1);
  }
}

Lighting::Band Lighting::bandAt(Float4 x) const {
  const Float4 along = x * (side_ / unit_);
  const Float4 edge = x * (2 * side_ / std::max(box_.x, unit_));
  const float height = std::min(box_.y, 0.8F * unit_);
  const Float4 sweep = room_ * character_.tilt * edge * (0.75F + (edge * (0.7F + (0.4F * edge))));
  const Float4 sway =
      sineOfTurns((0.85F * along) - phases_.x) + (0.3F * sineOfTurns((1.9F * along) + phases_.y));
  const Float4 swell = 1 + (0.25F * sineOfTurns((1.1F * along) + phases_.z)) +
                       (room_ * character_.tilt * edge * (1 + (2 * edge)));
  // With no headline to go round, a band that was in the box moves to its middle and fills it.
  const float level = character_.level * (character_.level < 0.4F ? room_ : 1);
  return {.middle = (box_.y * level) + (height * (((2 - room_) * character_.sway * sway) - sweep)),
          .breadth = height * std::max(character_.breadth, 0.55F * (1 - room_)) * swell,
          .strand = 0.42F * sineOfTurns((1.15F * along) - phases_.w),
          .front = cosineOfTurns((1.15F * along) - phases_.w)};
}

Float4 Lighting::at(Float4 x, Float4 y, Float4 sharpness) const {
  const Band band = bandAt(x);
  const Float4 across = (y - band.middle) / band.breadth;
  const auto peak = [](Float4 away) {
    const Float4 root = 1 / (1 + (away * away));
    return root * root;
  };
  const Float4 strands =
      peak(9 * (across - band.strand)) + (0.8F * peak(14 * (across + band.strand)));
  const Float4 lit = ((1 - (0.82F * character_.braid)) * peak(1.2F * across)) +
                     (character_.braid * sharpness * strands);
  const Float4 lampX = (x - attention_.place.x) / kLampReach;
  const Float4 lampY = (y - attention_.place.y) / kLampReach;
  return character_.ambient + ((1 - character_.ambient) * lit) +
         (kLampLight * attention_.strength * bell((lampX * lampX) + (lampY * lampY)));
}

Float4 Lighting::clearing(Float4 x, Float4 y) const {
  return besideHeadline(x, y, box_, room_);
}

// The band, and then each strand, which is brightest as it swings to the front.
void Lighting::traceHaze(Strokes& haze) const {
  for (const float strand : {0.F, 1.F, -1.F}) {
    Knot from{};
    for (int column = 0; column <= kHazeColumns && (strand == 0 || character_.braid > 0);
         ++column) {
      const Float4 x = splat(box_.x * ((float(column) / kHazeColumns) - 0.5F));
      const Band band = bandAt(x);
      const Float4 y = band.middle + (strand * band.strand * band.breadth);
      const float glow = strand == 0
                             ? 1 - (0.3F * character_.braid)
                             : (0.75F + (0.6F * strand * band.front[0])) * clearing(x, y)[0];
      const Knot to{.place = (box_ / 2.F) + vec2(x[0], y[0]),
                    .direction = {0, (strand == 0 ? 1.2F - (0.15F * character_.braid)
                                                  : 0.21F + (0.05F * strand)) *
                                         band.breadth[0]},
                    .tone = glm::mix(tone(x)[0], 0.1F, character_.scatter * character_.scatter),
                    .strength = character_.haze * glow,
                    .width = 1};
      if (column > 0) {
        haze.addBand(from, to);
      }
      from = to;
    }
  }
}

}  // namespace backlit::drift
