// Where a scene must stay dark, or light, for the text over it to be readable.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace backlit {

/// A piece of the page's text, in CSS pixels within the box.
struct TextZone {
  vec2 low, high;
  vec4 color;  ///< sRGB with straight alpha.
};

/// A coarse grid of luminance limits that covers the zones and their soft edges.
class ContrastMap {
 public:
  /// Square roots of luminance, out of 255, so that the dark end keeps its precision.
  struct Limits {
    uint8_t floor = 0;
    uint8_t ceiling = 255;
  };

  void build(std::span<const TextZone> zones, vec2 boxSize, vec3 background);

  [[nodiscard]] bool empty() const { return limits_.empty(); }
  [[nodiscard]] std::span<const Limits> limits() const { return limits_; }
  [[nodiscard]] ivec2 cells() const { return cells_; }
  /// The part of the box that the grid covers.
  [[nodiscard]] vec2 low() const { return low_; }
  [[nodiscard]] vec2 high() const;
  /// Changes with each `build`.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  int revision_ = 0;
  vec2 low_{};
  ivec2 cells_{};
  std::vector<Limits> limits_;
  std::vector<vec4> strongest_;
};

}  // namespace backlit
