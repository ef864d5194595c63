#include "scenes/led-matrix/renderer.hpp"

#include <algorithm>

#include "common/shaders.hpp"
#include "led-matrix/shaders.hpp"

namespace backlit::led_matrix {
namespace {

constexpr double kImageFadeSeconds = 0.9;
/// An LED's edge is spread over this much of its radius, and never under this many device pixels.
/// Then each LED gives the same light wherever it falls on the pixel grid, and there is no moire.
constexpr float kFrost = 0.22F;
constexpr float kMinEdgePixels = 1.4F;
constexpr float kHalo = 0.8F;
/// How white an LED's centre is, and how far it shrinks as it dims. Ink is printed as a halftone.
constexpr vec2 kLightFinish{1, 0.2F};
constexpr vec2 kInkFinish{0, 0.9F};

}  // namespace

Renderer::Renderer()
    : lampProgram_(shaders::lamp_frag),
      hazeProgram_(shaders::haze_frag),
      wallProgram_(shaders::region_vert, shaders::wall_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const Grid& grid = simulation.grid();
  const double progress = simulation.generationAt(frame.time);
  const auto generation = int64_t(progress);
  board_.catchUp(generation, simulation, options, frame);
  const float imageFade = followImage(options.image.value, frame);

  lamps_.resize(grid.cells);
  lamps_.bind();
  board_.use(lampProgram_, simulation, frame)
      .set("fade", frame.still ? 1.F : float(progress - double(generation)))
      .set("tide", options.tide)
      .set("masked", simulation.world().masked ? 1.F : 0.F)
      .set("color", options.color)
      .set("dimColor", options.dimColor)
      .set("hotColor", options.hotColor)
      .set("picture", picture_.texture)
      .set("oldPicture", oldPicture_.texture)
      .set("pictureSizes", vec4(picture_.size, oldPicture_.size))
      .set("pictureFade", imageFade)
      .set("fit", options.imageFit.isAuto() ? -1 : int(Fit(options.imageFit)))
      .drawFullSurface();

  const vec2 gaps = grid.cells + 1;
  haze_.resize(gaps);
  haze_.bind();
  hazeProgram_.use(frame)
      .set("lamps", lamps_.texture())
      .set("glow", options.glow)
      .set("paper", frame.paper)
      .drawFullSurface();

  const float radius = options.ledSize / 2;
  const float edge = std::max(kFrost * radius, kMinEdgePixels / (grid.pitch * frame.pixelRatio()));
  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  wallProgram_.use(frame)
      .set("region", vec4(grid.corner, grid.corner + (vec2(grid.cells) * grid.pitch)))
      .set("cells", vec2(grid.cells))
      .set("lamps", lamps_.texture())
      .set("haze", haze_.texture())
      .set("hazeMap", vec4(vec2(grid.cells) / gaps, 0.5F / gaps))
      .set("shape", vec3(radius * radius, 1 / (radius * radius), 1 / (2 * radius * edge)))
      .set("finish", vec3(kHalo * options.glow, frame.onLight ? kInkFinish : kLightFinish))
      .drawFullSurface();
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
