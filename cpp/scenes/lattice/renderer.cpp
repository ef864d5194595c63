#include "scenes/lattice/renderer.hpp"

#include <algorithm>

#include "lattice/shaders.hpp"

namespace backlit::lattice {
namespace {

/// The light's own travel moves a shadow by about a member's width in this time.
constexpr float kSecondsPerPlate = 0.4F;
/// When the pointer moves the light, plates come sooner: one for each step of this size.
constexpr float kRadiansPerPlate = 0.012F;
/// The most that one frame does, as a share of a plate and in quads.
constexpr float kLongestStride = 0.25F;
constexpr float kMostQuads = 50'000;
constexpr float kGrowSeconds = 1.8F;
/// Dissolves take no longer than they would at this frame time, however low `speed` is.
constexpr float kShortestFrameSeconds = 1.F / 60;
/// Faint ink on paper is harder to see than a faint line on black.
constexpr float kInkAmbient = 2.5F;

}  // namespace

Renderer::Renderer() : program_(shaders::print_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const Subject subject{.piece = simulation.piece(),
                        .pixels = frame.pixels,
                        .box = frame.size,
                        .thickness = options.thickness,
                        .ambient = options.ambient * (frame.onLight ? kInkAmbient : 1),
                        .stars = options.stars,
                        .bloom = options.bloom,
                        .shadowSize = options.shadowSize,
                        .masked = simulation.isMasked()};
  const vec3 light = simulation.lightAt(frame.time);
  const float elapsed = grown_ > 0 ? float(frame.time - lastTime_) : 0;
  const float seconds = std::max(elapsed, kShortestFrameSeconds);

  const bool changed = subject != plateRenderer_.subject();
  if (changed || (frame.still && !(isExact_ && light == lastLight_))) {
    const bool mayDissolve = !frame.still && newer_.size() == frame.pixels;
    plateRenderer_.prepare(subject, frame);
    plateRenderer_.begin(light);
    advanceTo(1, frame);
    dissolves_ = mayDissolve;
  } else if (!frame.still) {
    if (progress_ == 0) {
      // A plate shows in full two periods after it is begun.
      plateRenderer_.begin(simulation.lightAt(frame.time + (2 * kSecondsPerPlate)));
    }
    advanceTo(std::min(progress_ + strideOf(frame, seconds, light), 1.F), frame);
  }
  isExact_ = frame.still;
  lastLight_ = light;
  lastTime_ = frame.time;
  grown_ = frame.still ? 1 : std::min(grown_ + (seconds / kGrowSeconds), 1.F);

  frame.begin();
  program_.use(frame)
      .set("older", (dissolves_ ? older_ : newer_).texture())
      .set("newer", newer_.texture())
      .set("dissolve", dissolves_ ? progress_ : 1)
      .set("grown", grown_)
      .set("color", gfx::premultiplied(options.color.value))
      .set("skyColor", gfx::premultiplied(options.skyColor.value))
      .drawFullSurface();
}

void Renderer::advanceTo(float progress, const gfx::Frame& frame) {
  plateRenderer_.drawUpTo(progress, older_, frame);
  progress_ = progress;
  if (progress == 1) {
    std::swap(older_, newer_);
    progress_ = 0;
    dissolves_ = true;
  }
}

float Renderer::strideOf(const gfx::Frame& frame, float seconds, vec3 light) const {
  const float wanted =
      std::max(seconds / kSecondsPerPlate, glm::distance(light, lastLight_) / kRadiansPerPlate);
  const float affordable = std::min(kLongestStride, kMostQuads / float(plateRenderer_.work()));
  return std::min(wanted, affordable * frame.detail);
}

}  // namespace backlit::lattice
