#include "scenes/led-matrix/simulation.hpp"

#include <algorithm>

namespace backlit::led_matrix {
namespace {

constexpr float kPitch = 12;
constexpr float kFinePitch = 8;
constexpr float kSmallBoxPixels = 240;
/// Every device allows a texture this long.
constexpr float kMaxCellsPerSide = 2048;
/// Half a cell's diagonal: the least radius that reaches a cell's centre from anywhere in it.
constexpr float kMinBrushCells = 0.71F;

Grid gridOf(const Options& options, const World& world) {
  const bool fine = world.masked || std::min(world.size.x, world.size.y) < kSmallBoxPixels;
  const float pitch = std::max(options.pitch.valueOr(fine ? kFinePitch : kPitch),
                               std::max(world.size.x, world.size.y) / kMaxCellsPerSide);
  const vec2 cells = glm::max(glm::floor((world.size / pitch) + 0.5F), 1.F);
  return {.cells = cells, .pitch = pitch, .corner = glm::floor((world.size - cells * pitch) / 2.F)};
}

}  // namespace

void Simulation::configure(const Options& options, const World& world) {
  world_ = world;
  grid_ = gridOf(options, world);
  rule_ = parseRule(options.rule.value);
  if (playing_) {
    head_ += (rate_ - options.rate) * time_;
  }
  rate_ = options.rate;
}

void Simulation::step(const Options& options, const Step& step) {
  playing_ = step.time - time_ < 1.5 * step.seconds;
  time_ = step.time;
  for (const Pointer& pointer : step.input.pointers()) {
    if (pointer.active && (pointer.clicked || pointer.position != pointer.previous)) {
      strokes_[strokeCount_++ % kKeptStrokes] = {
          .from = (pointer.previous - grid_.corner) / grid_.pitch,
          .to = (pointer.position - grid_.corner) / grid_.pitch,
          .radius = std::max(options.brush / grid_.pitch, kMinBrushCells),
          .generation = generation()};
    }
  }
}

double Simulation::generationAt(double seconds) const {
  constexpr double kRoundingSlack = 1e-4;
  return std::max(head_ + (seconds * rate_), 0.0) + kRoundingSlack;
}

int64_t Simulation::generation() const {
  return int64_t(generationAt(time_));
}

void Simulation::report(const Details& details) const {
  details.number("columns", grid_.cells.x);
  details.number("rows", grid_.cells.y);
  details.number("generation", double(generation()));
}

void Simulation::hash(Hash& hash) const {
  hash.add(world_.seed);
  hash.add(grid_);
  hash.add(rule_);
  hash.add(generation());
  hash.add(strokeCount_);
}

}  // namespace backlit::led_matrix
