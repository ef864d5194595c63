// Where the lines lie when nothing disturbs them: a function of the seed, the box and the time.
#pragma once

#include <array>
#include <vector>

#include "core/simd.hpp"
#include "scenes/waves/options.hpp"

namespace backlit::waves {

/// The lines' own axes: x along them and y across, in CSS pixels from the middle of the box.
struct Layout {
  Form form = Form::Ribbon;
  vec2 box{};
  vec2 turn{};    ///< The heading of x.
  vec2 extent{};  ///< Of the box, along those axes.
  int lines = 0;
  int rows = 0;       ///< One a line, or on a map as many as make its cells square.
  int columns = 0;    ///< A multiple of four.
  float spacing = 0;  ///< Between columns.
  float unit = 0;     ///< The length that the shapes are in proportion to.

  [[nodiscard]] float xOf(int column) const {
    return spacing * (float(2 * column + 1 - columns) / 2);
  }
  /// Of a row of a map.
  [[nodiscard]] float yOf(int row) const { return spacing * (float(2 * row + 1 - rows) / 2); }
  [[nodiscard]] vec2 toBox(vec2 place) const { return (box / 2.F) + turned(place, turn); }
  [[nodiscard]] vec2 fromBox(vec2 place) const {
    return turned(place - (box / 2.F), {turn.x, -turn.y});
  }
};

/// Four neighbouring points of one row.
struct Samples {
  Float4 x;
  /// What the springs move: a line's y, or a map's height, whose slope is about 1.
  Float4 level;
  Float4 tone;   ///< On the ramp.
  Float4 light;  ///< A knot's strength.
  Float4 near;   ///< From 0 at the back to 1 at the front.
};

/// All the points, row by row.
struct Sheet {
  int columns = 0;
  std::vector<Samples> samples;

  Samples& at(int row, int column) { return samples[((row * columns) + column) / kLanes]; }
  [[nodiscard]] const Samples& at(int row, int column) const {
    return samples[((row * columns) + column) / kLanes];
  }
  [[nodiscard]] float level(int row, int column) const {
    return at(row, column).level[column % kLanes];
  }
};

class Shape {
 public:
  void configure(const Options& options, const World& world);
  void lay(double time, Sheet& sheet) const;
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] float position() const { return position_; }
  /// The difference in a map's height that its lines and its colours are spread over.
  [[nodiscard]] float relief() const { return 0.5F * layout_.unit; }

 private:
  static constexpr int kSwells = 10;
  /// In turns: of each swell, and last of the light that runs along the lines.
  using Phases = std::array<float, kSwells + 1>;

  /// A travelling sine wave. No two have rates in proportion, so their sum never repeats.
  struct Swell {
    vec2 turns;  ///< Per unit of length.
    float height;
    float phase, rate;  ///< In turns, and turns a second.
  };

  /// Smooth hills, mostly from -1 to 1. Each swell bends the ground under the finer ones.
  [[nodiscard]] Float4 ground(Float4 x, Float4 y, const Phases& phases, float rugged) const;
  /// Dims what would be behind a headline.
  [[nodiscard]] Float4 clearing(Float4 x, Float4 y) const;
  [[nodiscard]] Samples ribbon(int row, Float4 x, const Phases& phases) const;
  [[nodiscard]] Samples ridge(int row, Float4 x, const Phases& phases) const;
  [[nodiscard]] Samples map(int row, Float4 x, const Phases& phases) const;

  Layout layout_;
  std::array<Swell, kSwells> swells_{};
  float amplitude_ = 0;
  float position_ = 0;  ///< As a y.
  float side_ = 1;      ///< -1 mirrors the picture.
  float lean_ = 0;      ///< From 0 to 1: the seed's share in the composition.
  /// 1 where there is room to go round a headline, and 0 in a strip or under a mask.
  float room_ = 0;
};

}  // namespace backlit::waves
