// Where a scene must be calmed for the text over it to be readable, and how far.
//
// Two things do it. A limit on luminance, close round the text, holds the contrast at every pixel.
// Alone it would show as a patch on a dense scene, so where a survey finds much of the picture past
// the limit, a broad shade brings the picture within it first.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace backlit::finish {

/// Some of the page's text, and the luminance that the scene may have behind it.
struct TextZone {
  vec2 low, high;  ///< CSS pixels within the box.
  float floor = 0;
  float ceiling = 1;
  bool mayShade = true;  ///< Text of the opposite tone to most gets only the limit.
};

using Bytes4 = std::array<uint8_t, 4>;

/// Pixels of the scene on an even grid over the box: premultiplied sRGB, with the bottom row first.
struct Survey {
  std::span<const Bytes4> pixels;
  ivec2 size;
};

/// A coarse grid over the box, with its top row first. Lightness is the square root of luminance.
class CalmMap {
 public:
  /// A cell's numbers, all zero where nothing is done: the share that the shade takes of
  /// white's and of black's distance from `pivots`, and how far the ceiling falls and the floor
  /// rises.
  enum Channel : uint8_t { Darken, Lighten, Ceiling, Floor };

  /// No pixel further than this from any text is changed: half the box's diagonal.
  static float reachIn(vec2 boxSize);

  /// `backdrop` is what shows where the scene draws nothing.
  void setZones(std::vector<TextZone> zones, vec2 boxSize, vec3 backdrop);
  /// Works out the shade that this picture needs, by blending or else along the curve of
  /// calm_soft.frag. `ease` then gets there.
  void review(const Survey& survey, bool curved);
  /// The shade comes quickly and goes slowly, so that it does not pulse with the scene.
  void ease(float seconds);
  /// Rectangles that cover all that is limited, and with `shaded` all that is shaded too. Each is
  /// left, top, right and bottom, as shares of the box. Without `shaded`, the limits within one are
  /// a blend of those at its corners, so no pixel need look them up.
  std::span<const vec4> findPatches(bool shaded);

  [[nodiscard]] bool empty() const { return zones_.empty(); }
  [[nodiscard]] ivec2 size() const { return size_; }
  [[nodiscard]] std::span<const Bytes4> cells() const { return cells_; }
  [[nodiscard]] vec3 backdrop() const { return backdrop_; }
  /// The lightnesses that darkening and lightening tend to: the backdrop's, if text reads on that.
  [[nodiscard]] vec2 pivots() const { return pivots_; }
  /// What a blended shade tends to: the background, or else the grey of a pivot.
  [[nodiscard]] vec4 shadeColor(vec4 background) const {
    return grey_ < 0 ? background : vec4(vec3(grey_), 1);
  }

 private:
  /// The `Darken` and `Lighten` that the scene needs behind one zone.
  [[nodiscard]] vec2 shadeFor(const TextZone& zone, const Survey& survey, bool curved) const;
  /// Raises two channels to `depths` at a zone, and to less and less as far as `reach` from it.
  void spread(const TextZone& zone, Channel first, vec2 depths, float reach);

  std::vector<TextZone> zones_;
  vec2 boxSize_{};
  vec3 backdrop_{};
  vec2 pivots_{};
  float grey_ = -1;
  ivec2 size_{};
  std::vector<vec4> wanted_, present_, patches_;
  std::vector<Bytes4> cells_;
};

}  // namespace backlit::finish
