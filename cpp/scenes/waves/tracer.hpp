// Turns a sheet of points into the pieces of line that can be seen.
#pragma once

#include <vector>

#include "core/strokes.hpp"
#include "scenes/waves/shape.hpp"

namespace backlit::waves {

/// A ridge shows until it is this many CSS pixels behind a nearer one, so that a crest has no gaps.
inline constexpr float kOverlap = 0.6F;

class Tracer {
 public:
  void trace(const Shape& shape, const Sheet& sheet, float width);

  [[nodiscard]] const Strokes& lines() const { return lines_; }
  /// The glow round a ribbon, or behind ridges.
  [[nodiscard]] const Strokes& haze() const { return haze_; }

 private:
  void traceRows(const Layout& layout, const Sheet& sheet);
  void traceContours(const Layout& layout, const Sheet& sheet, float interval);
  void traceGlow(const Layout& layout, const Sheet& sheet);
  void traceSky(const Layout& layout, float horizon);
  /// With `place` and `direction` on the layout's axes.
  [[nodiscard]] Knot knotAt(const Sheet& sheet, int row, int column) const;

  Strokes lines_, haze_;
  float width_ = 0;
  /// For each column, the least y of the ridges so far.
  std::vector<float> skyline_;
};

}  // namespace backlit::waves
