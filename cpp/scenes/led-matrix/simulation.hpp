// All of the LED wall but its cells, which are on the GPU: the grid, the count of generations and
// the visitor's strokes. The cells can be made again from these.
#pragma once

#include <array>

#include "scenes/led-matrix/options.hpp"
#include "scenes/led-matrix/rule.hpp"

namespace backlit::led_matrix {

/// Cell 0, 0 is at the top left, and the grid is centred in the box.
struct Grid {
  ivec2 cells{};
  float pitch = 1;  ///< CSS pixels.
  vec2 corner{};
};

/// A piece of a pointer's path, in cells.
struct Stroke {
  vec2 from, to;
  float radius;
  int64_t generation;
};

class Simulation {
 public:
  /// Eight fingers fill this in half a second, which is longer than any frame.
  static constexpr int kKeptStrokes = 256;

  void configure(const Options& options, const World& world);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  /// With the fraction that has passed toward the next.
  [[nodiscard]] double generationAt(double seconds) const;
  /// Whether the present time was reached by playing, so that there is a wall on show to keep.
  [[nodiscard]] bool playing() const { return playing_; }

  /// Strokes are numbered from 0. Only the last `kKeptStrokes` can be read.
  [[nodiscard]] int64_t strokeCount() const { return strokeCount_; }
  [[nodiscard]] const Stroke& stroke(int64_t number) const {
    return strokes_[number % kKeptStrokes];
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] Rule rule() const { return rule_; }

 private:
  [[nodiscard]] int64_t generation() const;

  World world_;
  Grid grid_;
  Rule rule_;
  double time_ = 0;
  bool playing_ = false;
  double rate_ = 0;
  double head_ = 0;  ///< Generations gained on `rate_` times the time, through earlier rates.
  std::array<Stroke, kKeptStrokes> strokes_{};
  int64_t strokeCount_ = 0;
};

}  // namespace backlit::led_matrix
