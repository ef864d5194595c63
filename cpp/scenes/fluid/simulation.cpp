#include "scenes/fluid/simulation.hpp"

#include <algorithm>

#include "core/wide_math.hpp"

namespace backlit::fluid {
namespace {

/// New water has a past of this many long steps, so that the first frame is full.
constexpr int kPastSteps = 190;
constexpr float kPastStepSeconds = 0.28F;
/// A grid is kept while each of its sides is within this ratio of the best.
constexpr float kGridSlack = 1.35F;

constexpr float kSpringSize = 0.36F;
constexpr float kDrag = 0.018F;
constexpr float kConfinement = 0.006F;
constexpr float kHalvingsToATenth = 3.32F;

/// The pointer draws the water along at a share of its own speed, up to a limit in cells a second.
constexpr float kBrushPull = 0.25F;
constexpr float kBrushSpeed = 13;
/// What a stroke does to the water that it passes over, however quickly.
constexpr float kBrushGrip = 0.9F;
constexpr float kBrushInk = 0.35F;
constexpr float kPressInk = 0.6F;
constexpr float kNarrowestBrush = 3;
constexpr int kMostDabs = 24;
/// Radians a second, for the pointer's way to and fro through the hues.
constexpr float kBrushHueRate = 0.9F;
constexpr float kBrushHueSlope = 2;
/// A jet works mostly in the inner half of its radius, and `brush` is that half.
constexpr float kRadiusPerBrush = 2;

/// The faint ink round a jet, as a share of that in its middle.
constexpr float kSkirt = 0.04F;
constexpr float kHueKnee = 0.4F;
constexpr float kFadeCells = 7;

/// Falls smoothly to 0 in the margin, since the tank's edge would cut ink and leave a seam.
Float4 unseenEdge(Float4 place, float length) {
  return smoothed((min(place, length - 1 - place) - 1) / kFadeCells);
}

}  // namespace

void Simulation::configure(const Options& options, const World& world) {
  const ivec2 best = Tank::cellsFor(options, world.size);
  const vec2 ratio = vec2(tank_.cells) / vec2(best);
  const bool keeps = world.masked == world_.masked && std::max(ratio.x, ratio.y) < kGridSlack &&
                     std::min(ratio.x, ratio.y) > 1 / kGridSlack;
  world_ = world;
  tank_ = Tank::over(world.size, keeps ? tank_.cells : best);
  if (keeps) {
    return;
  }
  water_ = Water(best);
  trail_ = Trail(best);
  ++filling_;
  const double now = time_;
  for (int left = kPastSteps - 1; left >= 0; --left) {
    time_ = now - (double(left) * kPastStepSeconds);
    advance(options, kPastStepSeconds);
  }
  // A frame looks back into the last step, which must be no longer than it expects.
  advance(options, 0);
}

void Simulation::step(const Options& options, const Step& step) {
  time_ = step.time;
  advance(options, step.seconds);
  for (const Pointer& pointer : step.input.pointers()) {
    if (pointer.active && options.brush > 0) {
      paint(options, pointer, step.seconds);
    }
  }
}

void Simulation::advance(const Options& options, float seconds) {
  const Jets jets(options, world_, tank_);
  const Water::Conditions conditions{.seconds = seconds,
                                     .drag = kDrag,
                                     .confinement = kConfinement * options.swirl,
                                     .current = jets.current(),
                                     .spring = jets.spring(),
                                     .springSize = tank_.box * kSpringSize};
  water_.step(conditions);
  speed_ = water_.briskSpeed(conditions.current);
  const float fading = seconds * kHalvingsToATenth / options.persistence;
  trail_.follow(water_, conditions, speed_, fading);
  faded_ += fading;
  for (int index = 0; index < jets.count(); ++index) {
    pour(jets.at(index, time_), seconds);
  }
}

void Simulation::paint(const Options& options, const Pointer& pointer, float seconds) {
  const vec2 from = tank_.place(pointer.previous);
  const vec2 way = tank_.place(pointer.position) - from;
  const float length = glm::length(way);
  const float radius = std::max(options.brush / tank_.cellPixels, kNarrowestBrush);
  const int dabs = int(std::min(3 * length / radius, float(kMostDabs))) + 1;
  const float share = std::min(length / radius / float(dabs), 1.F);
  const vec2 hues = heading(time_ * kBrushHueRate);
  for (int dab = 1; dab <= dabs; ++dab) {
    pour({.place = from + (way * (float(dab) / float(dabs))),
          .radius = kRadiusPerBrush * radius,
          .velocity = way * (kBrushPull / std::max(seconds, kBrushPull * length / kBrushSpeed)),
          .grip = kBrushGrip * share,
          .ink = (kBrushInk * share) + (pointer.clicked && dab == dabs ? kPressInk : 0),
          .hue = 0.5F + (0.5F * hues.x),
          .hueSlope = kBrushHueSlope * hues},
         1);
  }
}

void Simulation::pour(const Jet& jet, float seconds) {
  const vec2 cells = tank_.cells;
  const ivec2 low = glm::clamp(jet.place - jet.radius, vec2(0), cells);
  const ivec2 high = glm::clamp(jet.place + jet.radius + 1.F, vec2(0), cells);
  const float ink = jet.ink * seconds;
  const float unfaded = halved(-trail_.faded());
  const float grip = std::min(jet.grip * seconds, 1.F);
  const float spin = jet.spin * seconds;
  for (int y = low.y; y < high.y; ++y) {
    const float down = (float(y) - jet.place.y) / jet.radius;
    const Float4 rowShare = unseenEdge(splat(float(y)), cells.y);
    for (int x = low.x / kLanes * kLanes; x < high.x; x += kLanes) {
      const Float4 columns = countingFrom(x);
      const Float4 across = (columns - jet.place.x) / jet.radius;
      const Float4 inside = max(1 - (down * down) - (across * across), Float4{});
      const Float4 skirt = inside * inside;
      const Float4 weight = (skirt * skirt) * (skirt * skirt);
      const auto add = [&](Field& field, Float4 change, float lost) {
        float* at = field.row(y) + x;
        store(at, load(at) + change - (lost * weight * load(at)));
      };
      add(water_.velocity(0), weight * ((grip * jet.velocity.x) - (spin * down)), grip);
      add(water_.velocity(1), weight * ((grip * jet.velocity.y) + (spin * across)), grip);
      // A soft limit, so that the hue has a slope everywhere for the folds to follow.
      const Float4 lean = (2 * jet.hue) - 1 + (jet.hueSlope.y * down) + (jet.hueSlope.x * across);
      const Float4 hue = 0.5F + (0.5F * lean / sqrt(kHueKnee + (lean * lean)));
      const Float4 both = ink * rowShare * unseenEdge(columns, cells.x) *
                          ((weight * weight) + (kSkirt * skirt * inside));
      const Float4 second = both * hue;
      add(trail_.part(Trail::FirstInk), unfaded * (both - second), 0);
      add(trail_.part(Trail::SecondInk), unfaded * second, 0);
      add(trail_.part(Trail::FirstHaze), both - second, 0);
      add(trail_.part(Trail::SecondHaze), second, 0);
    }
  }
}

void Simulation::report(const Details& details) const {
  details.number("columns", tank_.cells.x);
  details.number("rows", tank_.cells.y);
  details.number("legs", double(trail_.leg()));
  details.number("speed", speed_ * tank_.cellPixels);
}

void Simulation::hash(Hash& hash) const {
  for (int axis = 0; axis < 2; ++axis) {
    hash.addAll(water_.velocity(axis).values());
  }
  for (int part = 0; part < Trail::PartCount; ++part) {
    hash.addAll(trail_.part(Trail::Part(part)).values());
  }
}

}  // namespace backlit::fluid
