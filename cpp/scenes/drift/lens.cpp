#include "scenes/drift/lens.hpp"

#include <algorithm>

#include "core/wide_math.hpp"

namespace backlit::drift {
namespace {

constexpr float kFaintest = 0.012F;
constexpr float kPiecePixels = 30;
constexpr int kStepsPerPiece = 3;
constexpr float kHaloRadii = 8;
/// The radius of a speck, in CSS pixels and in the target's.
constexpr float kLargestSpeck = 5;
constexpr float kLargestSpeckPixels = 12;
/// Limits that keep the largest options from stalling a GPU: pieces of trail in all, and how many
/// times over trails, or discs, may cover the box.
constexpr int kMostTrailPieces = 200'000;
constexpr float kMostOverdraw = 10;
/// Particles fade over this many CSS pixels at the field's edge, so that no trail comes or goes at
/// once.
constexpr float kEdgeFade = 50;
/// How far the end of a warp's tunnel follows the pointer, as a share of the box.
constexpr float kSteering = 0.06F;

/// A number from 0 to 1 that is a particle's own, and another for each `key`.
Float4 drawn(Float4 trait, float key) {
  return offWhole(trait * key) + 0.5F;
}

// In a warp, a particle's depth in the field is how far it is from the tunnel's axis.
Seen project(const Simulation& simulation, vec2 aim, Float4 x, Float4 y, Float4 near) {
  if (!simulation.isWarp()) {
    return {.x = x * simulation.field().x, .y = y * simulation.field().y, .near = near};
  }
  const vec2 box = simulation.world().size;
  const Float4 closeness = 0.16F / max(0.66F - x, splat(0.1F));
  const vec2 reach = glm::mix(box, vec2(glm::length(box)), 0.25F);
  const Float4 out = closeness * (0.14F + (2.1F * near));
  return {.x = (kSteering * aim.x * box.x) + (reach.x * out * cosineOfTurns(y)),
          .y = (kSteering * aim.y * box.y) + (reach.y * out * sineOfTurns(y)),
          .near = saturated((1.9F * closeness) - 0.15F)};
}

}  // namespace

void Lens::look(const Simulation& simulation, double time, float blend, float pixelRatio) {
  const Character& character = simulation.character();
  const vec2 box = simulation.world().size;
  const int count = simulation.particles().count;
  const float length = character.trail;
  const int wanted = std::clamp(int(length / kPiecePixels) + 1, 2, kMostPieces);
  pieces_ = length > 0 ? std::min(wanted, kMostTrailPieces / std::max(count, 1)) : 0;
  pieceSeconds_ =
      length / glm::length(vec2(character.wind, character.swirl)) / float(std::max(pieces_, 1));
  blend_ = blend;
  twinkleTurn_ = wrapped(time / kTwinklePeriod, 1);

  box_ = box;
  largestSpeck_ = std::min(kLargestSpeck, kLargestSpeckPixels / pixelRatio);
  motes_.clear();
  specks_.clear();
  trails_.begin(box);
  haze_.begin(box);
  const Lighting lighting(simulation, time, blend);
  if (character.haze > 0) {
    lighting.traceHaze(haze_);
  }
  for (int begin = 0; begin < count; begin += kBatch) {
    addBatch(simulation, lighting, begin, std::min(kBatch, count - begin));
  }
  limitOverdraw();
}

// Both the moment within the last step and the trails are found by running the air backwards.
void Lens::tracePaths(const Simulation& simulation, int begin, int count) {
  const Particles& particles = simulation.particles();
  const auto runOf = [&](Places& places) {
    return Run{.x = places.x.data(),
               .y = places.y.data(),
               .near = &particles.near[begin],
               .count = padded(count)};
  };
  std::copy_n(&particles.x[begin], padded(count), path_[0].x.data());
  std::copy_n(&particles.y[begin], padded(count), path_[0].y.data());
  simulation.air().carry(runOf(path_[0]), (blend_ - 1) / kAbout.stepsPerSecond);
  simulation.air().stir(runOf(path_[0]), simulation.stir(), blend_ - 1);
  for (int moment = 1; moment < moments(); ++moment) {
    path_[moment] = path_[moment - 1];
    for (int step = 0; step < kStepsPerPiece; ++step) {
      simulation.air().carry(runOf(path_[moment]), -pieceSeconds_ / kStepsPerPiece);
    }
  }
}

void Lens::addBatch(const Simulation& simulation, const Lighting& lighting, int begin, int count) {
  tracePaths(simulation, begin, count);
  const Particles& particles = simulation.particles();
  const Character& character = simulation.character();
  const vec2 middle = simulation.world().size / 2.F;
  const vec2 aim = simulation.attention(blend_).aim;
  for (int first = 0; first < count; first += kLanes) {
    const Float4 trait = load(&particles.trait[begin + first]);
    const Float4 endward = 0.5F - abs(load(&path_[0].x[first]));
    const Float4 sideward = 0.5F - abs(load(&path_[0].y[first]));
    const Float4 inside =
        simulation.isWarp()
            ? 4 * endward
            : min(endward * simulation.field().x, sideward * simulation.field().y) / kEdgeFade;
    Seen seen{};
    for (int moment = moments() - 1; moment >= 0; --moment) {
      Places& places = path_[moment];
      seen = project(simulation, aim, load(&places.x[first]), load(&places.y[first]),
                     load(&particles.near[begin + first]));
      store(&places.x[first], seen.x + middle.x);
      store(&places.y[first], seen.y + middle.y);
    }

    const Looks looks = looksOf(character, lighting, seen, trait, smoothed(inside));
    const Int4 inBox =
        (abs(seen.x) < middle.x + looks.reach) & (abs(seen.y) < middle.y + looks.reach);
    for (int lane = 0; lane < std::min(kLanes, count - first); ++lane) {
      if (looks.strength[lane] > kFaintest) {
        if (pieces_ > 0) {
          addTrail(first + lane, looks, character);
        }
        if (inBox[lane] != 0 && (character.head > 0 || pieces_ == 0)) {
          addMote({path_[0].x[first + lane], path_[0].y[first + lane]}, looks, lane, character);
        }
      }
    }
  }
}

Lens::Looks Lens::looksOf(const Character& character, const Lighting& lighting, const Seen& seen,
                          Float4 trait, Float4 shown) const {
  // Most are small, and a few are brilliant.
  const Float4 rank = drawn(trait, 61) * drawn(trait, 61);
  const Float4 brilliance = rank * rank * rank;
  const Float4 core =
      character.size * (0.5F + (1.1F * seen.near)) * (0.62F + (0.35F * rank) + (0.8F * brilliance));
  const Float4 defocus = min(abs(seen.near - character.focus) / kDepthOfBlur, splat(1));
  const Float4 blur =
      character.blur * defocus * defocus *
      (seen.near > character.focus ? splat(1)
                                   : splat(0.1F + (0.25F * character.focus * character.focus)));
  const Float4 radius = sqrt((core * core) + (blur * blur));
  const Float4 sharpness = core / radius;

  // Each needs its own amount of light to show, so more light is more particles. The nearest
  // stray further from it.
  const Float4 light = lighting.at(seen.x, seen.y, sharpness) + (0.06F * blur / (blur + 12));
  const Float4 lit = smoothed((light - (0.9F * trait)) / (0.03F + (0.25F * trait)));
  const Float4 beats = (kTwinkles.x + ((kTwinkles.y - kTwinkles.x) * drawn(trait, 389)));
  const Float4 twinkle =
      sineOfTurns(((beats - offWhole(beats)) * character.blinks * twinkleTurn_) + (trait * 1543));
  const Float4 strength = character.strength * lit * shown * lighting.clearing(seen.x, seen.y) *
                          (1 - (character.twinkle * (0.5F + (0.5F * twinkle)))) *
                          (0.32F + (1.2F * seen.near) + (1.1F * brilliance));
  const Float4 tone = lighting.tone(seen.x);
  return {.radius = radius,
          .blur = blur,
          .tone = tone + (character.scatter * (drawn(trait, 7919) - tone)),
          .strength = strength * sharpness * (1.35F - (0.35F * sharpness)),
          .halo = strength * sharpness * sharpness * (character.halo * (0.25F + brilliance) - 0.1F),
          .reach = (kHaloRadii * core) + blur};
}

void Lens::addMote(vec2 place, const Looks& looks, int lane, const Character& character) {
  const float radius = looks.radius[lane];
  const float blur = looks.blur[lane];
  if (looks.halo[lane] > 3 * kFaintest) {
    const float reach = kHaloRadii * radius;
    motes_.push_back({.place = place,
                      .radius = reach / 2,
                      .feather = reach,
                      .tone = looks.tone[lane],
                      .strength = std::min(looks.halo[lane] - (3 * kFaintest), 1.F),
                      .hollow = 0,
                      .halo = 1});
  }
  const bool isSpeck = radius < largestSpeck_ && place == glm::clamp(place, vec2(0), box_);
  (isSpeck ? specks_ : motes_)
      .push_back({.place = place,
                  .radius = radius,
                  .feather = (1.6F * character.softness * blur) + std::min(0.6F * blur, 1.2F),
                  .tone = looks.tone[lane],
                  .strength = looks.strength[lane] * (pieces_ > 0 ? character.head : 1),
                  .hollow = std::max(0.4F - character.softness, 0.F) *
                            std::max(1 - (kLargestSpeck / radius), 0.F),
                  .halo = 0});
}

void Lens::addTrail(int index, const Looks& looks, const Character& character) {
  const int lane = index % kLanes;
  const auto placeAt = [&](int moment) {
    return vec2(path_[moment].x[index], path_[moment].y[index]);
  };
  Knot from{};
  for (int moment = 0; moment <= pieces_; ++moment) {
    const float left = 1 - (float(moment) / float(pieces_));
    const vec2 ahead =
        moment > 0 ? placeAt(moment - 1) : (3.F * (placeAt(0) - placeAt(1))) + placeAt(2);
    const float taper = moment > 0 ? left * glm::mix(1.3F, 0.8F, character.head) : character.head;
    const Knot to{.place = placeAt(moment),
                  .direction = placeAt(moment + 1) - ahead,
                  .tone = looks.tone[lane],
                  .strength = looks.strength[lane] * taper,
                  .width = looks.radius[lane] * (1 + left)};
    if (moment > 0) {
      trails_.addCurve(from, to);
    }
    from = to;
  }
}

void Lens::limitOverdraw() {
  const float most = kMostOverdraw * box_.x * box_.y;
  trails_.thin(most);
  float area = 1;
  for (const std::vector<Mote>* list : {&motes_, &specks_}) {
    for (const Mote& mote : *list) {
      area += ((2 * mote.radius) + mote.feather) * ((2 * mote.radius) + mote.feather);
    }
  }
  if (area > most) {
    const float shrink = std::sqrt(most / area);
    for (std::vector<Mote>* list : {&motes_, &specks_}) {
      for (Mote& mote : *list) {
        mote.radius *= shrink;
        mote.feather *= shrink;
      }
    }
  }
}

}  // namespace backlit::drift
