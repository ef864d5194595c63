// The waves: a shape that follows the time, and springs that the pointer pushes away from it.
#pragma once

#include "scenes/waves/shape.hpp"
#include "scenes/waves/springs.hpp"

namespace backlit::waves {

class Simulation {
 public:
  void configure(const Options& options, const World& world);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  /// The lines as they are seen, part of the way through the last step.
  void lay(double time, float blend, Sheet& sheet) const;
  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const Springs& springs() const { return springs_; }

 private:
  /// `grip` is the share of the way to its parted place that a point is pushed.
  void part(vec2 pointer, float grip);

  Shape shape_;
  Springs springs_;
  Sheet rest_;  ///< Laid only while there is a pointer.
  double time_ = 0;
};

}  // namespace backlit::waves
