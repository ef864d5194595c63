#include "scenes/fluid/jets.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace backlit::fluid {
namespace {

/// What sets a form apart. Lengths are in cells.
struct Manner {
  float spacing = 0;  ///< Between jets, along the edges that have them.
  float seconds = 0;  ///< From one of a jet's turns to the next.
  float busy = 1;     ///< The share of a turn for which it runs.
  float radius = 0, speed = 0, ink = 0;
  float sway = 0;  ///< Radians.
  vec2 current{};
  float spring = 0;  ///< See `Water::Conditions`.
};

// clang-format off
constexpr auto kManners = std::to_array<Manner>({
    {.spacing = 38, .seconds = 46, .busy = 0.6F, .radius = 14, .speed = 4.8F, .ink = 0.36F,
     .sway = 0.15F, .spring = 0.05F},
    {.spacing = 20, .seconds = 40, .busy = 0.45F, .radius = 12, .speed = 4.4F, .ink = 0.42F,
     .sway = 0.15F, .current = {0, 0.1F}, .spring = 0.075F},
    {.spacing = 20, .seconds = 150, .radius = 8, .speed = 2.8F, .ink = 0.55F,
     .sway = 0.25F, .current = {0, -0.9F}, .spring = 0.025F},
    {.spacing = 18, .seconds = 34, .radius = 14, .speed = 3.8F, .ink = 0.26F,
     .sway = 0.5F, .current = {0.8F, 0}},
    {.spacing = 30, .seconds = 46, .busy = 0.8F, .radius = 24, .speed = 3, .ink = 0.15F,
     .sway = 0.5F, .spring = -0.04F},
});
// clang-format on

constexpr float kGrip = 1.5F;
/// Radians a second, for a jet's aim and for the surges in its speed.
constexpr float kSwayRate = 0.45F;
constexpr float kSurgeRatio = 1.37F;
constexpr float kSurge = 0.2F;

/// Hues lie in order along the jets, so that neighbours blend well, and go round in this long.
constexpr double kHueSeconds = 310;
constexpr float kHueScatter = 0.15F;
constexpr float kHueSlope = 2.6F;

/// Small, inkless eddies come and go everywhere, and start the curls.
constexpr float kEddySpacing = 40;
constexpr float kEddySeconds = 12;
constexpr float kEddyRadius = 17;
constexpr float kEddySpin = 1.15F;

/// How far outside the box a jet on an edge is.
constexpr float kOutside = 2;
constexpr float kStreamAngle = -0.35F;
constexpr int kFewestJets = 3;

constexpr double kGolden = 0.6180339887498949;

}  // namespace

Jets::Jets(const Options& options, const World& world, const Tank& tank)
    // Letters show little of the box, so they need ink everywhere.
    : form_(world.masked ? Form::Marble : Form(options.form)),
      stir_(options.stir),
      swirl_(options.swirl),
      seed_(world.seed),
      tank_(tank),
      eddies_(int(tank.box.x * tank.box.y / (kEddySpacing * kEddySpacing)) + 1) {
  const bool allRound = form_ == Form::Plumes || form_ == Form::Marble;
  const float edges = allRound ? 2 * (tank.box.x + tank.box.y) : tank.box.x;
  inkers_ = std::max(int(edges / kManners[int(form_)].spacing), kFewestJets);
}

vec2 Jets::current() const {
  return kManners[int(form_)].current * stir_;
}

float Jets::spring() const {
  return kManners[int(form_)].spring * stir_;
}

Jet Jets::at(int index, double time) const {
  const Manner& manner = kManners[int(form_)];
  const bool inks = index < inkers_;
  // Neighbours take their turns far apart.
  Random fixed(seed_);
  const double turns =
      (time / (inks ? manner.seconds : kEddySeconds)) + fixed.uniform() + (index * kGolden);
  const auto turn = int64_t(std::floor(turns));
  const float through = std::min(wrapped(turns, 1) / (inks ? manner.busy : 1), 1.F);
  const float strength = std::min(8 * through * (1 - through), 1.F);

  Random random(seed_ + turn, index);
  const vec2 anywhere{random.uniform(), random.uniform()};
  const vec2 box = tank_.box;
  const vec2 corner = tank_.place({});
  const float size = random.uniform(0.65F, 1.2F);
  if (!inks) {
    return {.place = corner + (anywhere * box),
            .radius = kEddyRadius * size,
            .spin = kEddySpin * swirl_ * stir_ * strength * (index % 2 == 0 ? 1.F : -1.F)};
  }

  const float along = (float(index) + anywhere.x) / float(inkers_);
  vec2 place{along * box.x, -kOutside};
  float angle = kPi / 2;
  float hueLaps = 0.5F;
  switch (form_) {
    case Form::Plumes:
    case Form::Marble:
      // Clockwise round the box. The second half is the first, turned about the middle.
      place.x = wrapped(2 * along, 1) * (box.x + box.y);
      if (place.x > box.x) {
        place = {box.x + kOutside, place.x - box.x};
        angle = kPi;
      }
      if (along >= 0.5F) {
        place = box - place;
        angle += kPi;
      }
      angle += (0.3F + (0.5F * anywhere.y)) * (random.chance(0.5F) ? 1.F : -1.F);
      hueLaps = 1;
      break;
    case Form::Drops:
      break;
    case Form::Smoke:
      place.y = box.y + kOutside;
      angle = -angle;
      break;
    case Form::Stream:
      place = box * vec2((1.05F * along) - 0.1F, std::min(0.8F + along, 1.F));
      angle = kStreamAngle;
      hueLaps = 1;
      break;
  }
  const double phase = (time * kSwayRate / size) + random.uniform(0, kTau);
  const float speed =
      manner.speed * std::sqrt(stir_) * (1 - kSurge + (kSurge * sine(phase * kSurgeRatio)));
  const float lap = wrapped((along * hueLaps) + (time / kHueSeconds) + fixed.uniform(), 1);
  return {.place = corner + place,
          .radius = manner.radius * size,
          .velocity = heading(angle + (manner.sway * sine(phase))) * speed,
          .grip = kGrip * strength * stir_,
          // The water is moving before the ink comes, which would else be a round blot.
          .ink = manner.ink * stir_ * strength * strength * strength,
          .hue = std::abs((2 * lap) - 1) + random.uniform(-kHueScatter, kHueScatter),
          .hueSlope = kHueSlope * heading(angle + (kPi / 2) + (0.6F * sine(phase / 2)))};
}

}  // namespace backlit::fluid
