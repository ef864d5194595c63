#include "scenes/drift/air.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "core/wide_math.hpp"

namespace backlit::drift {
namespace {

constexpr vec2 kParallax{0.45F, 1.35F};
constexpr float kGoldenAngle = 2.399963F;
constexpr float kFinerBy = 1.25F;
constexpr float kWeakerBy = 0.85F;
/// Makes the waves' root mean square speed 1.
constexpr float kFirstSpeed = 0.804F;
/// How fast the eddies change shape, as a share of the speed of the air.
constexpr float kChurn = 0.3F;
/// Of each of the two vortices that the pointer draws along, in CSS pixels.
constexpr float kVortexRadius = 150;
constexpr float kVortexOffset = 0.4F * kVortexRadius;

}  // namespace

[[gnu::cold]] void Air::configure(const Character& character, vec2 field, uint64_t seed,
                                  bool parallax) {
  field_ = field;
  wind_ = character.wind * heading(character.direction * kRadiansPerDegree) / field;
  gain_ = parallax ? kParallax : vec2(1, 0);
  Random random(seed, 1);
  float bearing = random.uniform(0, kTau);
  float wavelength = character.eddy;
  float speed = kFirstSpeed * character.swirl;
  for (Wave& wave : waves_) {
    bearing += kGoldenAngle;
    wave.turns = glm::floor((heading(bearing) * field / wavelength) + 0.5F);
    wave.turns.x += wave.turns == vec2(0) ? 1 : 0;
    const vec2 normal = glm::normalize(wave.turns / field);
    wave.velocity = speed * vec2(-normal.y, normal.x) / field;
    wave.layering = character.layering * random.uniform(-1, 1);
    wave.start = random.uniform();
    wave.rate = kChurn * character.wind * random.uniform(-1, 1) / wavelength;
    wavelength /= kFinerBy;
    speed *= kWeakerBy;
  }
}

void Air::setTime(double time) {
  for (Wave& wave : waves_) {
    wave.phase = wrapped(wave.start + (wave.rate * time), 1);
  }
}

// One pass a wave, since a particle's waves wait on each other and its neighbours do not. Going
// backwards, they are undone in the opposite order.
void Air::carry(const Run& run, float seconds) const {
  const auto [xs, ys, nears, count] = run;
  const vec2 gain = gain_;
  const vec2 breeze = wind_ * (seconds / kWaves);
  for (int index = 0; index < kWaves; ++index) {
    const Wave wave = waves_[seconds < 0 ? kWaves - 1 - index : index];
    const vec2 push = wave.velocity * seconds;
    for (int first = 0; first < count; first += kLanes) {
      const Float4 x = load(xs + first);
      const Float4 y = load(ys + first);
      const Float4 near = load(nears + first);
      const Float4 sine = sineOfTurns((x * wave.turns.x) + (y * wave.turns.y) +
                                      ((near * wave.layering) + wave.phase));
      const Float4 seen = gain.x + (gain.y * near);
      store(xs + first, x + (seen * (breeze.x + (sine * push.x))));
      store(ys + first, y + (seen * (breeze.y + (sine * push.y))));
    }
  }
}

// A vortex turns each ring round its middle as a whole, which also keeps areas.
void Air::stir(const Run& run, const Stir& stir, float share) const {
  const auto [xs, ys, nears, count] = run;
  const float drag = glm::length(stir.stroke);
  for (int vortex = 0; vortex < 2 && drag > 0; ++vortex) {
    const float side = vortex == 0 ? -1 : 1;
    const vec2 middle =
        (stir.place + (side * kVortexOffset / drag * vec2(-stir.stroke.y, stir.stroke.x))) / field_;
    for (int first = 0; first < count; first += kLanes) {
      const Float4 x = offWhole(load(xs + first) - middle.x) * field_.x;
      const Float4 y = offWhole(load(ys + first) - middle.y) * field_.y;
      // The tangent of half the angle gives an exact rotation with no sine.
      const Float4 half = bell(((x * x) + (y * y)) / (kVortexRadius * kVortexRadius)) *
                          gain(load(nears + first)) * (share * side * drag / (3 * kVortexOffset));
      const Float4 sine = 2 * half / (1 + (half * half));
      store(xs + first, load(xs + first) - (sine * (y + (half * x)) / field_.x));
      store(ys + first, load(ys + first) + (sine * (x - (half * y)) / field_.y));
    }
  }
  const vec2 shift = share * stir.shift / field_;
  const vec2 gain = gain_;
  for (int first = 0; first < count; first += kLanes) {
    const Float4 seen = gain.x + (gain.y * load(nears + first));
    store(xs + first, offWhole(load(xs + first) + (seen * shift.x)));
    store(ys + first, offWhole(load(ys + first) + (seen * shift.y)));
  }
}

}  // namespace backlit::drift
