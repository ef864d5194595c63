#include "scenes/liquid-heart/simulation.hpp"

#include <algorithm>

#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

constexpr float kStepSeconds = 1.F / kAbout.stepsPerSecond;
constexpr float kNormalGravity = 4.5F;
/// Stirring keeps at least the pace that suits this gravity.
constexpr float kLeastPaceGravity = 1;
constexpr float kSpacingLagSeconds = 0.35F;
constexpr float kGlideSeconds = 0.5F;

/// A flat stream runs round the inside of the left lobe and down the wall, as wine into a glass.
constexpr vec3 kSpout{-0.52F, 1.05F, 0};
constexpr vec2 kStreamSection{0.7F, 1 / 0.7F};  ///< Its height and depth, in radii.
constexpr float kStreamSpeed = 3.6F;
constexpr float kMaxStreamSpacingsPerStep = 0.75F;
/// For a full heart. The stream is thinner for less, so a pour always takes about as long.
constexpr float kStreamRadius = 0.26F;
constexpr float kStreamShine = 0.3F;
/// The liquid is this thick at first, so that it pools and does not spatter.
constexpr float kPourViscosity = 0.7F;
constexpr double kGoldenAngle = 2.39996323;

/// Each beat sends a shining plume up from the depths, and flicks a few drops off the surface.
constexpr float kPlumeRadius = 0.34F;
constexpr float kPlumeRise = 0.4F;
constexpr float kPlumeGrip = 0.1F;
constexpr float kPlumeShine = 0.1F;
constexpr float kFlickRadius = 0.12F;
constexpr float kFlickRise = 0.6F;
constexpr float kFlickGrip = 0.6F;

constexpr float kStirRadius = 0.36F;
constexpr float kStirGrip = 0.12F;
constexpr float kStirShine = 0.06F;
constexpr float kMaxStirSpeed = 4;
constexpr float kSplashRadius = 0.42F;
constexpr float kSplashRise = 2;
constexpr float kSplashGrip = 0.4F;
constexpr float kSplashShine = 0.1F;
constexpr double kSplashSeconds = 0.14;
/// Quicker splashes would make the liquid flash.
constexpr double kSplashRestSeconds = 0.7;

}  // namespace

[[clang::minsize]] void Simulation::configure(const Options& options, const World& world) {
  const bool first = count_ == 0;
  world_ = world;
  hasStepped_ = false;
  avoid(options, text_);
  fill_ = options.fill;
  const float volume = fill_ * kHeartVolume;
  const float bearable =
      Liquid::bearableGravity(Liquid::spacingFor(volume, options.count, 0), kStepSeconds);
  gravity_ = std::min(options.gravity * kNormalGravity, bearable);
  wantedSpacing_ = Liquid::spacingFor(volume, options.count, gravity_ / bearable);
  if (first) {
    random_ = Random(world.seed);
    spacing_ = wantedSpacing_;
    paddles_.reserve(Input::kMaxPointers + 3);
  } else if (options.count != count_) {
    spacing_ *= cubeRoot(float(count_) / float(options.count));
    liquid_.resample(int(int64_t(liquid_.count()) * options.count / count_), spacing_, random_);
  }
  count_ = options.count;
}

[[clang::minsize]] void Simulation::avoid(const Options& options, TextBoxes text) {
  text_ = text;
  wantedLayout_ = {options, world_, text_};
  if (!hasStepped_) {
    layout_ = wantedLayout_;
  }
}

void Simulation::step(const Options& options, const Step& step) {
  hasStepped_ = true;
  layout_.approach(wantedLayout_, easing(step.seconds, kGlideSeconds));
  spacing_ = glm::mix(spacing_, wantedSpacing_, easing(step.seconds, kSpacingLagSeconds));
  const Pointer& pointer = step.input.pointer();
  Forces forces =
      motion_.step(options, step, pointer.active ? pointer.across(world_.size) : vec2(0), gravity_);

  pour(step.seconds);
  paddles_.clear();
  beat(options.beat, step);
  stir(step);
  forces.paddles = paddles_;
  const float share = float(liquid_.count()) / float(count_);
  forces.viscosity = std::max(forces.viscosity, kPourViscosity * (1 - (share * share)));
  liquid_.step(forces, spacing_, step.seconds);
}

// Each layer of the stream is a sunflower's spiral, which is evenly dense for any number of points.
void Simulation::pour(float seconds) {
  const float speed = std::min(kStreamSpeed, kMaxStreamSpacingsPerStep * spacing_ / seconds);
  const float radius = kStreamRadius * std::sqrt(fill_);
  poured_ += speed * seconds;
  for (; poured_ >= spacing_; poured_ -= spacing_) {
    const float across = radius / spacing_;
    const int inLayer = std::max(int(std::rint(kPi * across * across)), 1);
    const float twist = random_.uniform(0, kTau);
    for (int point = 0; point < inLayer && liquid_.count() < count_; ++point) {
      const vec2 away = heading(twist + (point * kGoldenAngle)) * kStreamSection * radius *
                        std::sqrt((float(point) + 0.5F) / float(inLayer));
      liquid_.add(kSpout + vec3(spacing_ - poured_, away), {-speed, 0, 0},
                  kStreamShine * random_.uniform());
    }
  }
}

void Simulation::beat(float strength, const Step& step) {
  const float force = thump(step.time) * std::min(strength, 1.F);
  if (force == 0 || liquid_.count() < count_) {
    return;
  }
  Random random(world_.seed, 1 + uint64_t(step.time / kBeatSeconds));
  const float level = levelOf(filled());
  const vec2 spot = random.inDisc() * vec2(0.3F, 0.15F);
  const vec2 slant = random.inDisc() * 0.7F;
  paddles_.push_back({.center = {spot.x, glm::mix(level, -1.F, 0.5F), spot.y},
                      .radius = kPlumeRadius,
                      .velocity = vec3(slant.x, 1, slant.y) * speedToRise(kPlumeRise * strength),
                      .grip = kPlumeGrip * force,
                      .shine = kPlumeShine * force});
  const vec2 flick = random.inDisc() * vec2(0.7F, 0.3F);
  paddles_.push_back({.center = {flick.x, level, flick.y},
                      .radius = kFlickRadius,
                      .velocity = vec3(-slant.x, 1, -slant.y) * speedToRise(kFlickRise * strength),
                      .grip = kFlickGrip * force * force,
                      .shine = kPlumeShine * force});
}

void Simulation::stir(const Step& step) {
  for (const Pointer& pointer : step.input.pointers()) {
    if (!pointer.active) {
      continue;
    }
    const Camera camera = layout_.camera(layout_.nearestHeart(pointer.position), pose(1));
    const vec3 place = camera.under(pointer.position);
    const vec3 stroke = (place - camera.under(pointer.previous)) / step.seconds;
    if (const float speed = glm::length(stroke); speed > 0) {
      const float effort = std::min(speed / kMaxStirSpeed, 1.F);
      paddles_.push_back({.center = place,
                          .axis = glm::normalize(place - camera.eye()),
                          .radius = kStirRadius,
                          .velocity = stroke * (kMaxStirSpeed * effort / speed),
                          .grip = kStirGrip,
                          .shine = kStirShine * effort});
    }
    // A click anywhere splashes, from just under the nearest part of the surface.
    if (pointer.clicked && step.time >= splashedAt_ + kSplashRestSeconds) {
      const vec3 up = vec3(0, 1, 0) * pose(1).rotation();
      const vec3 flat = place - (up * glm::dot(place, up));
      const float room = 0.3F + (0.5F * filled());
      splash_ = {.center = (flat * (room / std::max(glm::length(flat), room))) +
                           (up * (levelOf(filled()) - (kSplashRadius / 2))),
                 .radius = kSplashRadius,
                 .velocity = up * speedToRise(kSplashRise),
                 .grip = kSplashGrip,
                 .shine = kSplashShine};
      splashedAt_ = step.time;
    }
  }
  if (step.time < splashedAt_ + kSplashSeconds) {
    paddles_.push_back(splash_);
  }
}

float Simulation::speedToRise(float height) const {
  return std::sqrt(2 * std::max(gravity_, kLeastPaceGravity) * height);
}

[[clang::minsize]] void Simulation::report(const Details& details) const {
  int outside = 0;
  for (int particle = 0; particle < liquid_.count(); ++particle) {
    outside += int(!any(isInside(splat(liquid_.positions()[particle]))));
  }
  details.number("particles", liquid_.count());
  details.number("outside", outside);
}

[[clang::minsize]] void Simulation::hash(Hash& hash) const {
  liquid_.positions().hash(hash);
  liquid_.velocities().hash(hash);
  hash.add(pose(1).yaw);
}

}  // namespace backlit::liquid_heart
