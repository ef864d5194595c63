#include "scenes/waves/simulation.hpp"

#include <algorithm>

#include "core/wide_math.hpp"

namespace backlit::waves {
namespace {

// From no tension to full. Speeds are in units a second.
constexpr vec2 kSpeed{0.1F, 0.36F};
constexpr vec2 kPitch{3, 10};
constexpr vec2 kDamping{2.2F, 3.6F};

constexpr float kReachPerUnit = 0.115F;
/// How far the pointer would hold a slack line, as a share of its reach.
constexpr float kParting = 0.7F;
/// A click is a push of this many steps at once.
constexpr float kClickSteps = 7;

}  // namespace

[[gnu::cold]] void Simulation::configure(const Options& options, const World& world) {
  shape_.configure(options, world);
  springs_.resize(shape_.layout().rows, shape_.layout().columns);
}

void Simulation::step(const Options& options, const Step& step) {
  const Layout& layout = shape_.layout();
  const auto tense = [&](vec2 range) { return glm::mix(range.x, range.y, float(options.tension)); };
  const Stiffness stiffness{.speed = tense(kSpeed) * layout.unit / layout.spacing,
                            .pitch = tense(kPitch),
                            .damping = tense(kDamping),
                            .woven = layout.form == Form::Contours};
  time_ = step.time;
  if (step.input.pointer().active) {
    shape_.lay(step.time, rest_);
  }
  const float grip = stiffness.pitch * stiffness.pitch * step.seconds * step.seconds;
  for (const Pointer& pointer : step.input.pointers()) {
    if (pointer.active) {
      part(layout.fromBox(pointer.position), pointer.clicked ? kClickSteps * grip : grip);
    }
  }
  springs_.step(stiffness, step.seconds);
}

// A line is pushed to the side that it is on. A map is levelled, which parts its contours.
void Simulation::part(vec2 pointer, float grip) {
  const Layout& layout = shape_.layout();
  const bool isMap = layout.form == Form::Contours;
  const float reach = kReachPerUnit * layout.unit;
  const ivec2 cells(layout.columns, layout.rows);
  const ivec2 under =
      glm::clamp((pointer / layout.spacing) + (vec2(cells) / 2.F), vec2(0), vec2(cells - 1));
  const float height = rest_.level(under.y, under.x);
  for (int row = 0; row < layout.rows; ++row) {
    for (int column = 0; column < layout.columns; column += kLanes) {
      const Samples& rest = rest_.at(row, column);
      const Float4 x = (rest.x - pointer.x) / reach;
      const Float4 y = ((isMap ? splat(layout.yOf(row)) : rest.level) - pointer.y) / reach;
      const Float4 hold = bell((x * x) + (y * y));
      if (any(hold > 0)) {
        const Float4 away =
            isMap ? 2.4F * (height - rest.level) : kParting * reach * y / sqrt((y * y) + 0.012F);
        springs_.push(row, column, grip * hold * away);
      }
    }
  }
}

void Simulation::lay(double time, float blend, Sheet& sheet) const {
  shape_.lay(time, sheet);
  for (int row = 0; row < shape_.layout().rows; ++row) {
    for (int column = 0; column < sheet.columns; column += kLanes) {
      sheet.at(row, column).level += springs_.offsets(row, column, blend);
    }
  }
}

void Simulation::report(const Details& details) const {
  details.number("lines", shape_.layout().lines);
  details.number("points", shape_.layout().rows * shape_.layout().columns);
}

void Simulation::hash(Hash& hash) const {
  Sheet sheet;
  lay(time_, 1, sheet);
  hash.addAll(sheet.samples);
}

}  // namespace backlit::waves
