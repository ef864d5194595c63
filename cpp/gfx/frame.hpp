// What a renderer is told about the picture that it is to draw.
#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace backlit::gfx {

class Target;

/// Device pixels from the bottom left corner, as GL counts them.
struct Rectangle {
  ivec2 corner, size;
};

/// A soft scene is shown as two canvases where it can be: see finish/soft.hpp.
enum class Part : uint8_t { Whole, Under, Cover };

struct Frame {
  const Target* target = nullptr;  ///< Where the picture goes. None means the canvas.
  vec2 size{};                     ///< Of the box, in CSS pixels.
  ivec2 pixels{};                  ///< Of the target.
  uint64_t seed = 0;
  bool masked = false;  ///< The scene shows only through text or a mask.
  double time = 0;      ///< Scene seconds.
  float blend = 1;      ///< How far `time` is from the step before (0) to the latest one (1).
  /// Up to 1. Less asks for cheaper drawing of the same state.
  float detail = 1;
  bool still = false;    ///< No frame follows this one, so fades must be shown as finished.
  vec4 background{};     ///< Premultiplied. It may be transparent.
  bool onLight = false;  ///< What shows behind the scene is light, so draw ink and not light.
  vec4 paper{};          ///< What `begin` clears to: the background, tinted if under a mask.
  vec4 ink{};            ///< The scene's first colour option, premultiplied.
  Rectangle shown{};     ///< The part of the target that a mask leaves in view.
  vec4 view{};           ///< The same in CSS pixels: left, top, right and bottom.
  Part part = Part::Whole;
  /// For a soft scene, whose target is coarser: the screen's pixels to a CSS pixel.
  float screenRatio = 1;

  /// The side of a square with the area of `view`.
  [[nodiscard]] float viewSide() const { return std::sqrt((view.z - view.x) * (view.w - view.y)); }
  [[nodiscard]] float pixelRatio() const { return float(pixels.x) / size.x; }

  /// Whether colour may be added with less alpha than it has brightness. Over anything but an
  /// opaque, dark background that would vanish, or look different in each browser.
  [[nodiscard]] bool addsLight() const { return !onLight && background.a >= 1; }

  /// The pixels that cover a part of the box, which is given in CSS pixels with y down.
  [[nodiscard]] Rectangle pixelsOf(vec2 low, vec2 high) const;

  /// Sends drawing to the target, with `Blend::Over`.
  void bind() const;
  /// The same, after clearing it. A renderer calls this once, after its offscreen passes.
  void begin() const;
  /// Fills a small target with single pixels of this one, taken on an even grid.
  void sampleInto(const Target& samples) const;
};

inline vec4 premultiplied(vec4 color) {
  return {vec3(color) * color.a, color.a};
}

}  // namespace backlit::gfx
