#include "scenes/waves/shape.hpp"

#include <algorithm>

#include "core/headline.hpp"
#include "core/random.hpp"
#include "core/wide_math.hpp"

namespace backlit::waves {
namespace {

struct FormSpec {
  float columnsPerUnit;
  float fewestLines, mostLines;  ///< In a strip, and on a full screen.
  float position;
  float turnsPerSecond;  ///< Of its swells.
};
constexpr auto kForms = std::to_array<FormSpec>({
    {.columnsPerUnit = 36,
     .fewestLines = 22,
     .mostLines = 72,
     .position = 0.77F,
     .turnsPerSecond = 0.0056F},
    {.columnsPerUnit = 84,
     .fewestLines = 16,
     .mostLines = 84,
     .position = 0.72F,
     .turnsPerSecond = 0.003F},
    {.columnsPerUnit = 96,
     .fewestLines = 22,
     .mostLines = 42,
     .position = 0.5F,
     .turnsPerSecond = 0.004F},
});

constexpr float kLeastSpacing = 8;
constexpr float kScreenUnit = 1280;
constexpr float kMaskedDensity = 1.6F;
/// How far the lines run past each side of the box, in units. Their ends are never seen.
constexpr float kOverhang = 0.11F;
constexpr double kSheenTurnsPerSecond = 0.021;
constexpr float kGoldenRatio = 0.618034F;

/// A soft, narrow peak of 1 in each turn, and 0 between.
Float4 crest(Float4 turns) {
  const Float4 wave = 0.5F + (0.5F * sineOfTurns(turns));
  return wave * wave * wave;
}

}  // namespace

[[gnu::cold]] void Shape::configure(const Options& options, const World& world) {
  const FormSpec& spec = kForms[size_t(Form(options.form))];
  Layout& layout = layout_;
  layout.form = options.form;
  layout.box = world.size;
  layout.turn = heading(options.angle * kRadiansPerDegree);
  const vec2 slant = glm::abs(layout.turn);
  layout.extent = {glm::dot(world.size, slant), glm::dot(world.size, vec2(slant.y, slant.x))};
  const float length = layout.extent.x;
  const float breadth = layout.extent.y;
  layout.unit = std::max({std::min(length, 2.2F * breadth), 0.8F * breadth, 0.3F * length, 420.F});
  layout.spacing = std::max(layout.unit / spec.columnsPerUnit, kLeastSpacing);
  const bool isMap = layout.form == Form::Contours;
  const float overhang = isMap ? 3 * layout.spacing : kOverhang * layout.unit;
  layout.columns = padded(int((length + (2 * overhang)) / layout.spacing) + 1);

  const float roomy = roominess(breadth);
  const float usualLines = glm::mix(spec.fewestLines, spec.mostLines, std::sqrt(roomy)) *
                           std::sqrt(std::clamp(layout.unit / kScreenUnit, 1.F, 3.F));
  layout.lines = options.lines.valueOr(int(usualLines * (world.masked ? kMaskedDensity : 1)));
  layout.rows = isMap ? int(breadth / layout.spacing) + 6 : layout.lines;
  room_ = world.masked ? 0 : roomy;
  amplitude_ = options.amplitude;
  const float usual = glm::mix(layout.form == Form::Ridges ? 0.62F : 0.5F, spec.position, room_);
  position_ = (options.position.valueOr(usual) - 0.5F) * breadth;

  Random random(world.seed);
  side_ = random.chance(0.5F) ? 1 : -1;
  lean_ = random.uniform();
  float bearing = random.uniform();
  float turns = 0.8F;
  for (Swell& swell : swells_) {
    bearing += (kGoldenRatio / 2) + random.uniform(-0.04F, 0.04F);
    swell.turns = turns * heading(kTau * bearing);
    swell.height = 0.42F / (turns * std::sqrt(std::sqrt(turns)));
    swell.phase = random.uniform();
    swell.rate = spec.turnsPerSecond * random.uniform(0.7F, 1.3F);
    turns *= 1.29F;
  }
}

void Shape::lay(double time, Sheet& sheet) const {
  Phases phases;
  for (int swell = 0; swell < kSwells; ++swell) {
    phases[swell] = wrapped(swells_[swell].phase + (swells_[swell].rate * time), 1);
  }
  phases[kSwells] = wrapped(lean_ + (kSheenTurnsPerSecond * time), 1);
  sheet.columns = layout_.columns;
  sheet.samples.resize(layout_.rows * layout_.columns / kLanes);
  for (int row = 0; row < layout_.rows; ++row) {
    for (int column = 0; column < layout_.columns; column += kLanes) {
      const Float4 x = layout_.xOf(0) + (countingFrom(column) * layout_.spacing);
      sheet.at(row, column) = layout_.form == Form::Ribbon   ? ribbon(row, x, phases)
                              : layout_.form == Form::Ridges ? ridge(row, x, phases)
                                                             : map(row, x, phases);
    }
  }
}

Float4 Shape::ground(Float4 x, Float4 y, const Phases& phases, float rugged) const {
  Float4 height{};
  for (int index = 0; index < kSwells; ++index) {
    const Swell& swell = swells_[index];
    const Float4 wave =
        swell.height * sineOfTurns((x * swell.turns.x) + (y * swell.turns.y) + phases[index]);
    height += index < 4 ? wave : wave * rugged;
    const vec2 bend = 0.13F * rugged * glm::normalize(swell.turns);
    x -= wave * bend.y;
    y += wave * bend.x;
  }
  return height;
}

Float4 Shape::clearing(Float4 x, Float4 y) const {
  return besideHeadline(x, y, layout_.extent, room_);
}

// A band with a curled section, which twists about a spine. Where it is seen edge on, its lines
// crowd into a bright fold.
Samples Shape::ribbon(int row, Float4 x, const Phases& phases) const {
  const float length = layout_.extent.x;
  const float breadth = layout_.extent.y;
  const float across = (2 * float(row) / float(layout_.rows - 1)) - 1;
  const Float4 along = x * (side_ / layout_.unit);
  const Float4 edge = x * (2 * side_ / std::max(length, layout_.unit));

  // The spine dips under the middle, and climbs one side, where the band flares.
  const float rise = room_ * std::min(breadth, 0.62F * layout_.unit);
  const float tilt = length < breadth ? 0.24F : 0.1F;
  const float bow = 0.06F + (0.16F * lean_);
  const Float4 sweep = -rise * edge * (tilt + (edge * (bow + (0.11F * edge))));
  const Float4 slope = -rise * (tilt + (edge * ((2 * bow) + (0.33F * edge)))) * 2 / layout_.unit;
  const float girth =
      amplitude_ * glm::mix(0.34F * breadth, 0.15F * std::min(breadth, 1.1F * layout_.unit), room_);
  const Float4 reach = girth * (1 + (room_ * edge * (0.25F + (0.7F * edge))));
  const Float4 sway = (0.28F * sineOfTurns((0.9F * along) - phases[0] + (0.05F * across))) +
                      (0.13F * sineOfTurns((1.9F * along) + phases[1] + (0.12F * across)));

  const Float4 twist = ((0.8F + (0.25F * lean_)) * along) - phases[2] + (0.1F * across) +
                       (0.06F * sineOfTurns((0.7F * along) + phases[3]));
  const Float4 curl = 0.48F * sineOfTurns((0.36F * across) + (0.55F * along) + phases[4]);
  const Float4 cosine = cosineOfTurns(twist);
  const Float4 sine = sineOfTurns(twist);
  const Float4 out = (across * cosine) - (curl * sine);
  const Float4 depth = (across * sine) + (curl * cosine);

  // It is seen a little from the side, except at its ends, which must stay out of the box.
  const Float4 end = (x * x) / (layout_.xOf(0) * layout_.xOf(0));
  const Float4 aside = side_ * (1 - (end * end)) * ((0.24F * depth) - (0.35F * slope * out));
  const Float4 seenX = x + (min(reach, splat(0.2F * length)) * aside);
  const Float4 y = position_ + sweep + (reach * out) + (girth * sway);

  const Float4 near = saturated(0.5F + (0.5F * depth));
  const Float4 sheen = crest((2 * twist) + (0.35F * across) - phases[kSwells]);
  const float thread = wrapped(float(row) * kGoldenRatio, 1);
  const Float4 glint = crest((0.8F * along) + (7 * thread) - phases[kSwells]);
  const float hem = std::abs(across) == 1 ? 0.35F : 0;
  const Float4 light = hem + 0.24F + (0.42F * near) + (sheen * (0.2F + (0.6F * near))) +
                       (0.5F * thread * thread * glint);
  return {.x = seenX,
          .level = y,
          .tone = 0.5F + (0.8F * side_ * x / length) + (0.24F * across),
          .light = light * clearing(seenX, y),
          .near = near};
}

// Slices through dunes, in perspective and lit from one side. Row 0 is the nearest.
Samples Shape::ridge(int row, Float4 x, const Phases& phases) const {
  const float breadth = layout_.extent.y;
  const float back = float(row) / float(layout_.rows - 1);
  const float depth = glm::mix(0.3F, 1.05F, room_) * back;
  const float scale = 1 / (1 + (0.9F * back));
  const float base = glm::mix(position_, 0.66F * breadth, (1 - back) * scale);
  const Float4 edge = x * (2 / std::max(layout_.extent.x, 0.9F * layout_.unit));
  const Float4 flank = smoothed(abs(edge + (side_ * 0.14F)));
  const auto heightAt = [&](Float4 where) {
    const Float4 hill = ground(where, splat(depth), phases, 0.55F);
    // Folded about 0, which makes long, sharp crests.
    const Float4 fold = 1 / (1 + (0.9F * sqrt((hill * hill) + 0.012F)));
    return fold * fold * (1.1F + (0.4F * sineOfTurns((0.8F * where) + depth + phases[9])));
  };
  const Float4 groundX = x * (0.8F / (layout_.unit * scale));
  const Float4 height = heightAt(groundX);
  const Float4 lit = smoothed(0.45F + (side_ * 11 * (heightAt(groundX + 0.01F) - height)));
  const float tall = amplitude_ * std::min(breadth, 0.6F * layout_.unit);
  const Float4 y = base - (tall * height * (0.6F + (0.4F * back)) *
                           (0.6F + (room_ * ((0.26F * flank) - 0.43F))));
  const Float4 sheen = crest((0.5F * side_ * groundX) + back + phases[kSwells]);
  return {.x = x,
          .level = y,
          .tone = (0.5F * back) + (0.4F * height) + (0.22F * lit) - 0.16F,
          .light = (0.2F + (height * (0.45F + (1.3F * lit) + (0.4F * sheen)))) * clearing(x, y),
          .near = splat(1 - (0.3F * back))};
}

Samples Shape::map(int row, Float4 x, const Phases& phases) const {
  const Float4 y = splat(layout_.yOf(row));
  const Float4 height = ground(x / layout_.unit, y / layout_.unit, phases, 0.75F * amplitude_);
  const Float4 sheen =
      crest((0.45F * height) + (0.4F * side_ * x / layout_.unit) - phases[kSwells]);
  return {.x = x,
          .level = height * (relief() / 3),
          .tone = 0.5F + (0.48F * height),
          .light = (0.66F + (0.5F * sheen)) * clearing(0.85F * x, 0.7F * (y - position_)),
          .near = splat(0.7F)};
}

}  // namespace backlit::waves
