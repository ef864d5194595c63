#include "scenes/led-matrix/renderer.hpp"

#include <algorithm>

#include "core/headline.hpp"
#include "gfx/ramp.hpp"
#include "led-matrix/shaders.hpp"

namespace backlit::led_matrix {
namespace {

constexpr double kImageFadeSeconds = 0.9;
/// Nothing moves on the wall, and a fade this brief reads as smooth in so many steps.
constexpr float kFramesPerGeneration = 4;
/// An LED's edge is spread over this much of its radius, and never under this many device pixels.
/// Then each LED gives the same light wherever it falls on the pixel grid, and there is no moire.
constexpr float kFrost = 0.22F;
constexpr float kMinEdgePixels = 1.4F;
constexpr float kHaze = 0.85F;
constexpr float kInkHaze = kHaze / 2;
constexpr float kHalo = 1.1F;
constexpr float kHeat = 0.9F;
/// The share of its area that an LED would lose with no brightness. Ink is printed as a halftone.
constexpr float kLightShrink = 0.25F;
constexpr float kInkShrink = 1.3F;

/// The `disc` of wall.frag, for a radius in cells.
vec3 discOf(float radius, float pitch, const gfx::Frame& frame) {
  const float edge = std::max(kFrost * radius, kMinEdgePixels / (pitch * frame.pixelRatio()));
  const float slope = 1 / (2 * radius * edge);
  const float whole = radius * radius * slope;
  const float shrink = frame.onLight ? kInkShrink : kLightShrink;
  return {0.5F + (whole * (1 - shrink)), whole * shrink, slope};
}

}  // namespace

Renderer::Renderer()
    : lampProgram_(shaders::lamp_frag),
      hazeProgram_(shaders::haze_frag),
      wallProgram_(shaders::wall_vert, shaders::wall_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const Grid& grid = simulation.grid();
  const double progress = simulation.generationAt(frame.time);
  const auto generation = int64_t(progress);
  board_.catchUp(generation, simulation, options, frame);
  const float imageFade = followImage(options.image.value, frame);

  lamps_.resize(grid.cells);
  lamps_.bind();
  gfx::setRamp(board_.use(lampProgram_, simulation, frame), options.ramp)
      .set("fade", frame.still ? 1.F : float(progress - double(generation)))
      .set("tide", options.tide)
      .set("clearing", frame.masked ? 0 : options.clearing * roominess(frame.size.y))
      .set("masked", frame.masked ? 1.F : 0.F)
      .set("color", options.color)
      .set("dimColor", options.dimColor)
      .set("hotColor", options.hotColor)
      .set("picture", picture_.texture)
      .set("oldPicture", oldPicture_.texture)
      .set("pictureSizes", vec4(picture_.size, oldPicture_.size))
      .set("pictureFade", imageFade)
      .set("fit", options.imageFit.isAuto() ? -1 : int(Fit(options.imageFit)))
      .drawFullSurface();

  const auto spread = [&](const gfx::Target& from, gfx::Target& to, ivec2 along, float gain,
                          vec4 paper) {
    to.resize(from.size() + along);
    to.bind();
    hazeProgram_.use(frame)
        .set("lights", from.texture())
        .set("along", vec2(along))
        .set("gain", gain)
        .set("paper", paper)
        .drawFullSurface();
  };
  spread(lamps_, rows_, {1, 0}, 1, vec4(0));
  spread(rows_, haze_, {0, 1}, options.glow * (frame.onLight ? kInkHaze : kHaze), frame.paper);

  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  wallProgram_.use(frame)
      .set("grid", vec3(grid.corner, grid.pitch))
      .set("cells", vec2(grid.cells))
      .set("lamps", lamps_.texture())
      .set("haze", haze_.texture())
      .set("disc", discOf(options.ledSize / 2, grid.pitch, frame))
      .set("halo", kHalo * options.glow)
      .set("heat", frame.onLight ? 0 : kHeat)
      .drawFullSurface();
}

float Renderer::pace(const Simulation& /*simulation*/, const Options& options) {
  return kFramesPerGeneration * options.rate;
}

float Renderer::followImage(const Bitmap& image, const gfx::Frame& frame) {
  const auto fade = [&] {
    return float(std::clamp(1 - ((fadeEnd_ - frame.time) / kImageFadeSeconds), 0.0, 1.0));
  };
  if (image.revision != imageRevision_) {
    // Of two pictures that are still fading, the one that shows more is kept.
    if (fade() > 0.5F) {
      std::swap(picture_, oldPicture_);
    }
    picture_.size = image.size;
    if (image.exists()) {
      picture_.texture.upload(image);
    }
    fadeEnd_ = imageRevision_ < 0 || frame.still ? 0 : frame.time + kImageFadeSeconds;
    imageRevision_ = image.revision;
  }
  return frame.still ? 1 : fade();
}

}  // namespace backlit::led_matrix
