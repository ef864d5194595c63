#include "scenes/cyberscape/motes.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace backlit::cyberscape {
namespace {

constexpr float kSlowest = 0.1F;
constexpr float kKick = 0.02F;
constexpr int kStepsPerKick = 24;
constexpr float kArrivalSeconds = 5;

constexpr float kSpring = 0.0001F;
constexpr float kTautSpring = 0.0012F;  ///< What the spring gains by the end of the leash.
constexpr float kDrag = 0.022F;
constexpr float kLeashPixels = 64;
constexpr float kLeashSpacings = 2;  ///< So that a pull gathers a few dozen motes, in any crowd.
constexpr float kSwirl = 0.22F;      ///< Of a pull's strength.
constexpr float kLightEasing = 0.14F;
/// Keeps what dies away out of the denormal numbers, which are slow.
constexpr float kTrace = 1e-9F;

constexpr float kSkinPixels = 16;
constexpr float kSkinSpacings = 0.4F;
constexpr float kUnseenPixels = 10;  ///< At the outside of the margin. More than half the skin.
constexpr int kMotesPerBlock = 2048;

vec2 fieldOf(vec2 size) {
  return size + (2 * Motes::kMargin);
}

/// Near things seem to move faster.
Wide3 strideOf(const Wide3& drift, const Wide3& surge, Float4 depth) {
  const Float4 scale = scaleAt(depth);
  return Wide3{.x = drift.x * scale, .y = drift.y * scale, .z = drift.z} + surge;
}

}  // namespace

void Motes::configure(const MotesSpec& spec) {
  if (spec == spec_) {
    return;
  }
  recount(spec);
  spec_ = spec;
  const vec2 field = fieldOf(spec.size);
  spacing_ = cubeRoot(field.x * field.y * 2 * kDepth / float(std::max(spec.count, 1)));
  const float distance =
      std::min(spec.linkDistance, spacing_ * cubeRoot(spec.linksPerMote / kBallVolume));
  const float skin = std::min(kSkinPixels, kSkinSpacings * spacing_);
  links_.configure(spec.count, spacing_, distance, skin);
  tallies_.assign(blockCount(spec.count, kMotesPerBlock), {});
  relink(0);
}

void Motes::step(std::span<const Pull> pulls) {
  kick();
  parallelFor(count(), kMotesPerBlock, [&](int begin, int end) { move(begin, end, pulls); });
  float longest = 0;
  for (const Tally& tally : tallies_) {
    longest = std::max(longest, tally.longestStride);
  }
  relink(longest);
}

void Motes::shed(vec3 place) {
  const int start = random_.below(count());
  for (int tried = 0; tried < count(); ++tried) {
    const int mote = (start + tried) % count();
    if (insideness(positions_[mote]) == 0) {
      positions_.set(mote, place);
      arrivals_[mote] = 0;
      links_.noteJump();
      return;
    }
  }
}

vec3 Motes::placeOf(int mote, float blend) const {
  const vec3 place = positions_[mote];
  const Wide3 stride = strideOf(splat(drifts_[mote]), splat(surges_[mote]), splat(place.z));
  return place + (vec3(stride.x[0], stride.y[0], stride.z[0]) * (blend - 1));
}

float Motes::insideness(vec3 place) const {
  const vec2 toEdge = glm::min(vec2(place), spec_.size - vec2(place));
  return std::clamp(1 + (std::min(toEdge.x, toEdge.y) / (kMargin - kUnseenPixels)), 0.F, 1.F);
}

vec3 Motes::effectOf(int pull) const {
  vec3 total{};
  for (const Tally& tally : tallies_) {
    total += tally.effects[pull];
  }
  return total;
}

void Motes::recount(const MotesSpec& spec) {
  const bool isFirst = spec_.size.x == 0;
  if (isFirst) {
    random_ = Random(spec.seed, kKickStream);
  }
  const auto arrays = {&positions_, &drifts_, &offsets_, &surges_};
  const vec3 margin(kMargin, kMargin, 0);
  const vec3 growth(fieldOf(spec.size) / fieldOf(spec_.size), 1);
  int kept = 0;
  for (int mote = 0; mote < count(); ++mote) {
    if (traits_[mote].number < spec.count) {
      positions_.set(mote, ((positions_[mote] + margin) * growth) - margin);
      for (Points* points : arrays) {
        points->set(kept, (*points)[mote]);
      }
      arrivals_[kept] = arrivals_[mote];
      lights_[kept] = lights_[mote];
      traits_[kept++] = traits_[mote];
    }
  }

  for (Points* points : arrays) {
    points->resize(spec.count);
  }
  // As long as the arrays of Points, since they all trade places with one scratch array.
  arrivals_.resize(spec.count + kLanes);
  lights_.resize(spec.count + kLanes);
  traits_.resize(spec.count);
  for (int mote = kept; mote < spec.count; ++mote) {
    Random random(spec.seed, kFirstMoteStream + mote);
    const vec3 share{random.uniform(), random.uniform(), random.uniform(-1, 1)};
    positions_.set(mote, (share * vec3(fieldOf(spec.size), kDepth)) - margin);
    const float speed = random.uniform(kSlowest, kFastest);
    drifts_.set(mote, random.onSphere() * speed);
    offsets_.set(mote, {});
    surges_.set(mote, {});
    traits_[mote] = {
        .number = uint16_t(mote), .hue = uint8_t(random.bits()), .rank = uint8_t(random.bits())};
    arrivals_[mote] = isFirst ? 1 - random.uniform(0, kArrivalSeconds) : 0;
    lights_[mote] = 0;
  }
}

void Motes::kick() {
  for (int mote = random_.below(kStepsPerKick); mote < count(); mote += kStepsPerKick) {
    const vec3 kick{random_.uniform(-1, 1), random_.uniform(-1, 1), random_.uniform(-1, 1)};
    const vec3 drift = drifts_[mote] + (kick * kKick);
    const float speed = glm::length(drift);
    drifts_.set(mote, drift * (std::clamp(speed, kSlowest, kFastest) / speed));
  }
}

void Motes::move(int begin, int end, std::span<const Pull> pulls) {
  Tally& tally = tallies_[begin / kMotesPerBlock];
  std::fill_n(tally.effects.begin(), pulls.size(), vec3(0));
  const auto positions = positions_.view();
  const auto drifts = drifts_.view();
  const auto offsets = offsets_.view();
  const auto surges = surges_.view();
  const float leash = std::min(kLeashPixels, kLeashSpacings * spacing_);
  Float4 longest{};
  for (int first = begin; first < end; first += kLanes) {
    const Int4 real = kLaneNumbers + first < end;
    const Wide3 position = positions.load(first);
    const Wide3 offset = offsets.load(first);
    const Float4 tautness = dot(offset, offset) * (1 / (leash * leash));
    Wide3 surge = (surges.load(first) * splat(1 - kDrag)) -
                  (offset * (kSpring + (kTautSpring * tautness * tautness)));
    Float4 light{};
    for (size_t index = 0; index < pulls.size(); ++index) {
      const Pull& pull = pulls[index];
      Wide3 gap = splat(pull.center) - position;
      gap.z *= pull.depth;
      const Float4 squared = dot(gap, gap);
      const Int4 within = real & (squared < pull.reach * pull.reach);
      if (!any(within)) {
        continue;
      }
      const Effect effect = effectAt(pull, within ? sqrt(squared) : splat(pull.reach));
      const Wide3 inward = gap * effect.inward;
      const Wide3 around{.x = gap.y, .y = -gap.x, .z = {}};
      surge = surge + inward + (around * (effect.around * kSwirl));
      light += effect.closeness * pull.light;
      tally.effects[index] += vec3(sum(inward.x), sum(inward.y), sum(inward.z));
    }

    Wide3 next = offset + surge + splat(vec3(kTrace));
    next = next * (leash / max(sqrt(dot(next, next)), splat(leash)));
    surge = next - offset;
    Wide3 drift = drifts.load(first);
    const Float4 homeDepth = position.z - offset.z;
    drift.z = ((abs(homeDepth) > kDepth) & (homeDepth * drift.z > 0)) ? -drift.z : drift.z;
    const Wide3 stride = strideOf(drift, surge, position.z);
    longest = max(longest, real ? dot(stride, stride) : splat(0));

    positions.store(first, position + stride);
    store(drifts.z + first, drift.z);
    offsets.store(first, next);
    surges.store(first, surge);
    store(&arrivals_[first], min(load(&arrivals_[first]) + kStepSeconds, splat(1)));
    const Float4 before = load(&lights_[first]);
    light = min(max(light, splat(-1)), splat(1)) + kTrace;
    store(&lights_[first], before + ((light - before) * kLightEasing));
  }
  tally.longestStride = std::sqrt(std::max({longest[0], longest[1], longest[2], longest[3]}));
}

void Motes::relink(float stride) {
  links_.follow(positions_, stride, [&] {
    // A jump would spoil the candidates, so motes wrap only here.
    for (int mote = 0; mote < count(); ++mote) {
      positions_.set(mote, wrappedAround(positions_[mote], spec_.size, kMargin));
    }
    const Bounds bounds{.low = {-kMargin, -kMargin, -kDepth},
                        .high = {spec_.size + kMargin, kDepth}};
    const auto order = links_.search(positions_, bounds);
    for (Points* points : {&drifts_, &offsets_, &surges_}) {
      points->reorder(order, floatScratch_);
    }
    reorder(arrivals_, order, floatScratch_);
    reorder(lights_, order, floatScratch_);
    reorder(traits_, order, traitsScratch_);
  });
}

}  // namespace backlit::cyberscape
