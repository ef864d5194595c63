#include "scenes/drift/simulation.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "core/random.hpp"

namespace backlit::drift {
namespace {

/// A block's three arrays stay in the nearest cache through all of a step's passes.
constexpr int kParticlesPerBlock = 1024;
constexpr vec2 kTunnel{1000, 3000};
constexpr float kLeastMargin = 16;
constexpr float kLeastField = 320;
constexpr float kMaskedDensity = 1.5F;
constexpr float kMaxAutoCount = 40'000;

/// How far a middling particle slides as the pointer goes from the middle to an edge.
constexpr float kPointerSlide = 16;
constexpr float kScrollShare = 0.12F;
/// The share of the pointer's motion that the air under it takes up, and the most in a step.
constexpr float kDrag = 0.3F;
constexpr float kMostDrag = 24;
constexpr float kSlowLagSeconds = 0.5F;
constexpr float kQuickLagSeconds = 0.12F;
/// With this much blur, in CSS pixels, a particle's steps no longer show.
constexpr float kSharpBlur = 4;

}  // namespace

// Particles keep their places in the field. Each is made from its own number, so more or fewer
// leave the rest as they were.
[[gnu::cold]] void Simulation::configure(const Options& options, const World& world) {
  world_ = world;
  character_ = characterOf(options, world.size);
  isWarp_ = options.form == Form::Warp;
  const float margin = kLeastMargin + character_.blur + (0.25F * character_.trail);
  const vec2 around = glm::max(world.size + (2 * margin), kLeastField);
  field_ = isWarp_ ? kTunnel : around;
  character_.direction *= isWarp_ ? 0 : 1;
  air_.configure(character_, field_, world.seed, !isWarp_);

  const float natural = around.x * around.y / character_.pixelsEach;
  const int kept = int(particles_.x.size());
  particles_.count = options.count.valueOr(
      int(std::min(natural * (world.masked ? kMaskedDensity : 1), kMaxAutoCount)));
  for (auto* values : {&particles_.x, &particles_.y, &particles_.near, &particles_.trait}) {
    values->resize(padded(particles_.count));
  }
  for (int index = 0; index < padded(particles_.count); ++index) {
    Random random(world.seed, index + 2);
    const float rank = random.uniform();
    particles_.near[index] = glm::mix(rank, exponential(36 * (rank - 1)), character_.rarity);
    particles_.trait[index] = random.uniform();
    if (index >= kept) {
      particles_.x[index] = random.uniform(-0.5F, 0.5F);
      particles_.y[index] = random.uniform(-0.5F, 0.5F);
    }
  }
}

void Simulation::step(const Options& /*options*/, const Step& step) {
  follow(step.input, step.seconds);
  air_.setTime(step.time);
  parallelFor(padded(particles_.count), kParticlesPerBlock, [&](int begin, int end) {
    const Run run{.x = &particles_.x[begin],
                  .y = &particles_.y[begin],
                  .near = &particles_.near[begin],
                  .count = end - begin};
    air_.carry(run, step.seconds);
    air_.stir(run, stir_, 1);
  });
}

void Simulation::follow(const Input& input, float seconds) {
  previousAttention_ = attention_;
  const Pointer& pointer = input.pointer();
  const float quick = easing(seconds, kQuickLagSeconds);
  const float slow = easing(seconds, kSlowLagSeconds);
  vec2 stroke{};
  if (pointer.active) {
    aim_ = pointer.across(world_.size);
    stroke = kDrag * (pointer.position - pointer.previous);
    stroke *= kMostDrag / std::max(glm::length(stroke), kMostDrag);
    attention_.place = glm::mix(attention_.place, pointer.position - (world_.size / 2.F),
                                attention_.strength > 0.01F ? quick : 1);
  }
  attention_.strength = glm::mix(attention_.strength, pointer.active ? 1.F : 0.F, slow);
  attention_.aim = glm::mix(attention_.aim, aim_, slow);
  scrollToCome_ += kScrollShare * input.scroll();
  const float scrolled = scrollToCome_ * quick;
  scrollToCome_ -= scrolled;

  stroke = glm::mix(stir_.stroke, stroke, slow);
  const vec2 slide = kPointerSlide * (previousAttention_.aim - attention_.aim);
  stir_ = {.shift = isWarp_ ? vec2(scrolled, 0) : slide - vec2(0, scrolled),
           .place = attention_.place,
           .stroke = isWarp_ || glm::length(stroke) < 1e-3F ? vec2(0) : stroke};
}

Attention Simulation::attention(float blend) const {
  return {.place = glm::mix(previousAttention_.place, attention_.place, blend),
          .aim = glm::mix(previousAttention_.aim, attention_.aim, blend),
          .strength = glm::mix(previousAttention_.strength, attention_.strength, blend)};
}

// The quickest particles that matter are the nearest that are still sharp.
float Simulation::pace() const {
  if (isWarp_) {
    return kFullPace;
  }
  const float sharp =
      character_.focus + (kDepthOfBlur * std::sqrt(kSharpBlur / (character_.blur + 1e-3F)));
  const float stirring = glm::length(stir_.shift) + glm::length(stir_.stroke);
  const float speed =
      character_.wind + (1.4F * character_.swirl) + (stirring * kAbout.stepsPerSecond);
  const float twinkling =
      character_.twinkle * kPi * character_.blinks * kTwinkles.y / kTwinklePeriod;
  const float lighting =
      std::abs(attention_.strength - previousAttention_.strength) * kAbout.stepsPerSecond;
  return std::max(paceOfMotion(speed * air_.gain(std::min(sharp, 1.F))),
                  paceOfFade(255 * (twinkling + lighting)));
}

void Simulation::report(const Details& details) const {
  details.number("particles", particles_.count);
}

void Simulation::hash(Hash& hash) const {
  hash.addAll(particles_.x);
  hash.addAll(particles_.y);
}

}  // namespace backlit::drift
