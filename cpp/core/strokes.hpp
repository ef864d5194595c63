// Lists of smooth lines and of bands of haze, as gfx/painter.hpp draws them. Lengths are CSS
// pixels.
#pragma once

#include <algorithm>
#include <vector>

#include "core/math.hpp"

namespace backlit {

/// A point that a line or a band passes through. It is two texels of a table.
struct Knot {
  vec2 place;
  /// Along a line, either way. In haze, from the middle of the band to its edge.
  vec2 direction;
  float tone;      ///< Where its colour is on the ramp, from 0 to 1.
  float strength;  ///< Its alpha. Past 1, light burns towards white.
  float width;     ///< In haze, where the band is cut: from -1 for nothing of it to 1 for all.
  float room = 0;  ///< Beside a line, for its pieces to bulge into. `addCurve` makes it enough.
};

class Strokes {
 public:
  /// Forgets them all, and keeps its memory.
  void begin(vec2 box) {
    box_ = box;
    knots_.clear();
  }

  /// A cubic between two knots, so that a few long pieces show no corners. It is left out if it
  /// cannot be seen. Two pieces meet exactly if they are added in turn, or have room to spare.
  void addCurve(Knot from, Knot to) {
    constexpr float kFaintest = 0.01F;
    const vec2 low = glm::min(from.place, to.place) - box_;
    const vec2 high = glm::max(from.place, to.place);
    if (std::max({low.x, low.y, -high.x, -high.y}) > from.width + 4 ||
        std::max(from.strength, to.strength) < kFaintest) {
      return;
    }
    const vec2 chord = to.place - from.place;
    const auto bulge = [&](vec2& direction) {
      direction /= glm::length(direction) + 1e-9F;
      return 0.25F * std::abs((direction.x * chord.y) - (direction.y * chord.x));
    };
    const float room = std::max(bulge(from.direction), bulge(to.direction));
    from.room = std::max(from.room, room);
    to.room = std::max(to.room, room);
    if (!knots_.empty() && knots_.back().place == from.place) {
      from.room = knots_.back().room = std::max(from.room, knots_.back().room);
    }
    addBand(from, to);
  }

  void addBand(const Knot& from, const Knot& to) {
    knots_.push_back(from);
    knots_.push_back(to);
  }

  /// Narrows all the lines alike, if their widths would cover more than this area.
  void thin(float mostArea) {
    float area = 0;
    for (size_t index = 0; index < knots_.size(); index += 2) {
      area += 2 * knots_[index].width * glm::distance(knots_[index].place, knots_[index + 1].place);
    }
    for (size_t index = 0; area > mostArea && index < knots_.size(); ++index) {
      knots_[index].width *= mostArea / area;
    }
  }

  /// Two to a piece.
  [[nodiscard]] const std::vector<Knot>& knots() const { return knots_; }

 private:
  vec2 box_{};
  std::vector<Knot> knots_;
};

}  // namespace backlit
