#include "scenes/lattice/celestials.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "scenes/lattice/streams.hpp"

namespace backlit::lattice {
namespace {

/// How widely a crescent or a corona spreads around its lit side, and a corona that goes all round.
constexpr float kCrescentSpread = 0.4F;
constexpr float kRingSpread = 2;
constexpr float kTailLength = 500;
constexpr int kCloudPoints = 50'000;
/// Keeps the rays of an eclipse or a rapture finite.
constexpr float kLeastDivisor = 1e-3F;

/// Draws one body. No expression here makes two draws whose order the compiler may choose.
class Stippler {
 public:
  Stippler(Sky& sky, Celestial kind, bool hasCenter, uint64_t seed)
      : sky_(sky), seed_(seed), random_(randomOf(seed, Stream::Body, kind)) {
    tilt_ = heading(anyAngle());
    Random placing(random_.bits());
    const bool standsAside = hasCenter && (kind & (Comet | Eclipse | Moon | Planet)) != 0;
    do {
      anchor_ = within(standsAside ? 150 : 100, placing);
    } while (standsAside && std::abs(anchor_.x) < 100 && std::abs(anchor_.y) < 100);
  }

  void comet() {
    const float spread = uniform(0.01F, 0.2F);
    const float bend = eitherSign() * kPi / 4;
    for (int point = 0; point < 10'000; ++point) {
      const float reach = product(4);
      const vec2 straight = anchor_ + turned(reach * kTailLength * fanned(spread), tilt_);
      sky_.grains.push_back(
          {.anchor = anchor_, .offset = turned(straight, heading(reach * bend)) - anchor_});
    }
  }

  void eclipse() {
    const float radius = uniform(10, 75);
    corona(radius, pointsFor(radius), 0.75F);
  }

  void ultraEclipse() {
    anchor_ = {};
    corona(uniform(100, 150), 20'000, 0.5F);
  }

  void moon() {
    const float radius = uniform(10, 75);
    const int points = pointsFor(radius);
    addDisc(radius);
    crescent({}, radius, points * 3 / 4);
    if (random_.chance(0.25F)) {
      crescent({}, 1.1F * radius, points / 4, 3);
    }
    const float satellite = radius * uniform(0.05F, 0.25F);
    const vec2 offset = within(100, random_);
    if (random_.chance(0.5F)) {
      crescent(offset, satellite, points / 10);
    }
    if (random_.chance(0.25F)) {
      crescent(-0.5F * offset, satellite / 2, points / 20);
    }
  }

  void planet() {
    const float radius = uniform(10, 75);
    const int points = pointsFor(radius);
    const vec2 radii{radius, radius / 4};
    addDisc(radius);
    crescent({}, 0.6F * radius, points * 65 / 100);
    // The gap is where the ring passes behind the globe.
    ring(radii, uniform(0.01F, 0.15F), points * 35 / 100, kTau / 6);
    if (random_.chance(0.35F)) {
      ring(radii * uniform(1.2F, 1.4F), 0.01F, points / 10, kTau / 6);
    }
  }

  void orbit() {
    constexpr float kRadius = 1000;
    const float skyward = eitherSign();
    const vec2 center{uniform(-100, 100), -skyward * uniform(1000, 1100)};
    const float atmosphere = uniform(1.01F, 1.05F);
    sky_.discs.push_back({.center = {.offset = center}, .radius = kRadius});
    for (int point = 0; point < 100'000; ++point) {
      const float reach = kRadius * (point % 4 == 0 ? atmosphere : 1) * (1 - product(4));
      sky_.grains.push_back(
          {.offset = center + (skyward * reach * heading(uniform(kPi / 4, 3 * kPi / 4)))});
    }
    if (random_.chance(0.7F)) {
      anchor_ = {uniform(-200, 200), skyward * uniform(100, 150)};
      crescent({}, uniform(5, 15), 1000);
    }
  }

  void meteorShower() {
    const int meteors = 20 + random_.below(80);
    for (int meteor = 0; meteor < meteors; ++meteor) {
      anchor_ = within(350, random_);
      const float spread = uniform(0.001F, 0.01F);
      for (int point = 0; point < kCloudPoints / meteors; ++point) {
        const float reach = kTailLength * product(4);
        add(reach * fanned(spread));
      }
    }
  }

  void quasar() { burst({kTailLength, kTailLength * uniform(0.001F, 0.02F)}, 0); }

  void nova() { burst(vec2(uniform(5, 50)), 0.8F); }

  void rapture() {
    const float radius = uniform(25, 75);
    addDisc(radius);
    for (int point = 0; point < kCloudPoints; ++point) {
      const vec2 way = heading(anyAngle());
      add(way * radius / std::max(1 - noise(50.F * way), kLeastDivisor));
    }
  }

  /// Clouds where coarse noise is positive, drawn into wisps along the zeros of a finer one.
  void nebula() {
    constexpr int kTries = 3 * kCloudPoints;
    constexpr float kWispFrequency = 0.014F;
    const size_t before = sky_.grains.size();
    // The coarse noise can be negative over the whole square, and then it is drawn afresh.
    while (sky_.grains.size() < before + (kTries / 15)) {
      sky_.grains.resize(before);
      const float frequency = uniform(0.001F, 0.01F);
      const float origin = uniform(-100, 100);
      for (int point = 0; point < kTries; ++point) {
        const vec2 place = within(400, random_);
        const float cloud = noise(origin + (frequency * place));
        if (cloud > 0 &&
            random_.chance(cloud / (0.2F + 2 * std::abs(noise(cloud + kWispFrequency * place))))) {
          sky_.grains.push_back({.anchor = turned(place, tilt_)});
        }
      }
    }
  }

  void constellation() {
    const int least = random_.chance(0.8F) ? 1 : 100;
    const int stars = least + random_.below(10);
    const float bound = uniform(150, 300);
    tilt_ = {1, 0};
    for (int star = 0; star < stars; ++star) {
      anchor_ = within(bound, random_);
      const float size = uniform(0.05F, 0.95F);
      const bool shines = random_.chance(0.25F);
      for (int point = 0; point < 1000; ++point) {
        const vec2 ray = point % 2 == 0 ? vec2(250, 2.5F) : vec2(2.5F, 250);
        const vec2 radii = !shines ? vec2(12.5F) : point < 250 ? vec2(50) : ray;
        const float reach = size * product(5);
        add(reach * radii * heading(anyAngle()));
      }
    }
  }

 private:
  static int pointsFor(float radius) { return int(1000 * std::sqrt(radius)); }

  [[clang::noinline]] float uniform(float low, float high) { return random_.uniform(low, high); }
  float anyAngle() { return uniform(0, kTau); }
  float eitherSign() { return random_.chance(0.5F) ? 1 : -1; }

  /// The product of several uniform draws, which crowds toward zero.
  [[clang::noinline]] float product(int draws) {
    float product = 1;
    for (; draws > 0; --draws) {
      product *= random_.uniform();
    }
    return product;
  }

  /// A direction near the x axis, between two bounds that are themselves drawn afresh.
  [[clang::noinline]] vec2 fanned(float spread) {
    const float low = std::abs(random_.normal(0, spread));
    const float high = std::abs(random_.normal(0, spread));
    return heading(kPi * uniform(-low, high));
  }

  /// Perlin's gradient noise, with diagonal gradients: from -1 to 1.
  [[nodiscard, clang::noinline]] float noise(vec2 place) const {
    const vec2 cell = glm::floor(place);
    const vec2 inside = place - cell;
    const vec2 blend = inside * inside * inside * (inside * (6.F * inside - 15.F) + 10.F);
    float sum = 0;
    for (int corner = 0; corner < 4; ++corner) {
      const vec2 step(corner & 1, corner >> 1);
      const ivec2 knot = ivec2(cell + step) & 0xFFFF;
      const uint32_t bits =
          randomOf(seed_, Stream::Noise, knot.x + (uint64_t(knot.y) << 16)).bits();
      const vec2 gradient = vec2(bits & 2, (bits >> 1) & 2) - 1.F;
      const vec2 weight = glm::mix(1.F - blend, blend, step);
      sum += weight.x * weight.y * glm::dot(gradient, inside - step);
    }
    return sum;
  }

  [[clang::noinline]] void add(vec2 untilted, vec2 offset = {}) {
    sky_.grains.push_back({.anchor = anchor_, .offset = offset + turned(untilted, tilt_)});
  }

  void addDisc(float radius) {
    sky_.discs.push_back({.center = {.anchor = anchor_}, .radius = radius});
  }

  /// A globe that is lit from one side: a sharp limb that fades inward.
  [[clang::noinline]] void crescent(vec2 offset, float radius, int points, int sharpness = 4) {
    for (int point = 0; point < points; ++point) {
      const float reach = radius * (1 - product(sharpness));
      add(reach * fanned(kCrescentSpread), offset);
    }
  }

  /// A dark disc with a sharp limb that fades outward.
  void corona(float radius, int points, float oneSidedChance) {
    const float spread = random_.chance(oneSidedChance) ? kCrescentSpread : kRingSpread;
    addDisc(radius);
    for (int point = 0; point < points; ++point) {
      const float reach = radius / std::max(1 - product(4), kLeastDivisor);
      add(reach * fanned(spread));
    }
  }

  [[clang::noinline]] void ring(vec2 radii, float blur, int points, float gapRadians = 0) {
    for (int point = 0; point < points; ++point) {
      const float reach = std::abs(random_.normal(1, blur));
      add(reach * radii * heading((kPi / 2) + uniform(gapRadians / 2, kTau - (gapRadians / 2))));
    }
  }

  /// A core that noise frays into rays, inside one or two rings.
  void burst(vec2 core, float secondRingChance) {
    const float ringRadius = uniform(50, 100);
    const vec2 first{ringRadius * uniform(0.05F, 0.2F), ringRadius};
    const vec2 second = first * uniform(1.5F, 3);
    const int secondPoints = random_.chance(secondRingChance) ? kCloudPoints / 4 : 0;
    const int firstPoints = (kCloudPoints - secondPoints) / 4;
    ring(first, uniform(0.01F, 0.5F), firstPoints);
    ring(second, uniform(0.01F, 0.5F), secondPoints);
    for (int point = firstPoints + secondPoints; point < kCloudPoints; ++point) {
      // Noise is read around each of the ellipses in turn, which overlays several sets of rays.
      const int turn = random_.below(kCloudPoints);
      const vec2 radii = turn < firstPoints                  ? first
                         : turn < firstPoints + secondPoints ? second
                                                             : core;
      const vec2 way = heading(anyAngle());
      add(noise(radii * way) * core * way);
    }
  }

  Sky& sky_;
  uint64_t seed_;
  Random random_;
  vec2 anchor_{};
  vec2 tilt_{};
};

}  // namespace

void addCelestial(Sky& sky, Celestial kind, bool hasCenter, uint64_t seed) {
  static constexpr std::array kBodies{
      &Stippler::comet,  &Stippler::eclipse, &Stippler::ultraEclipse, &Stippler::moon,
      &Stippler::planet, &Stippler::orbit,   &Stippler::meteorShower, &Stippler::quasar,
      &Stippler::nova,   &Stippler::rapture, &Stippler::nebula,       &Stippler::constellation,
  };
  Stippler stippler(sky, kind, hasCenter, seed);
  (stippler.*kBodies[std::countr_zero(unsigned(kind))])();
}

}  // namespace backlit::lattice
