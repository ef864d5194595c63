#include "scenes/lattice/renderer.hpp"

#include <algorithm>

#include "lattice/shaders.hpp"

namespace backlit::lattice {
namespace {

/// Left to itself, the light gets a new plate this often. That is spread over at least the fewest
/// frames, so that fewer frames are less work, and at a high frame rate it comes sooner.
constexpr float kSecondsPerPlate = 1.3F;
constexpr float kFewestFramesPerPlate = 13;
constexpr float kMostFramesPerPlate = 24;
/// When the pointer moves the light, plates come sooner: one for each step of this size.
constexpr float kRadiansPerPlate = 0.025F;
/// The most that one frame does, as a share of a plate and in quads.
constexpr float kLongestStride = 0.25F;
constexpr float kMostQuads = 50'000;
/// A new piece fades in with only its first stages, and each plate after that adds one.
constexpr int kFirstStages = 2;
constexpr int kGrowingPlates = 4;
constexpr float kGrowingSecondsPerPlate = 0.35F;
constexpr float kFirstOpacity = 0.25F;
/// Faint ink on paper is harder to see than a faint line on black.
constexpr float kInkAmbient = 2.5F;
constexpr ivec2 kTones{256, 256};

/// About one and a half texels to a pixel, in steps so that resizing seldom needs a new map.
int fittedShadowSize(ivec2 pixels) {
  return 512 * std::clamp((std::max(pixels.x, pixels.y) + 170) / 341, 2, 6);
}

}  // namespace

Renderer::Renderer() : inkProgram_(shaders::ink_frag), printProgram_(shaders::print_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const Subject subject{.piece = simulation.piece(),
                        .pixels = frame.pixels,
                        .box = frame.size,
                        .thickness = options.thickness,
                        .ambient = options.ambient * (frame.onLight ? kInkAmbient : 1),
                        .stars = options.stars,
                        .bloom = options.bloom,
                        .shadowSize = options.shadowSize.valueOr(fittedShadowSize(frame.pixels)),
                        .masked = frame.masked};
  const vec3 light = simulation.lightAt(frame.time);
  const float seconds = std::max(float(frame.time - lastTime_), 1e-6F);
  const float pulled = glm::distance(simulation.lightAt(lastTime_), lastLight_) / kRadiansPerPlate;
  pulledPerSecond_ = pulled / seconds;
  if (frame.still) {
    plates_ = kGrowingPlates + 1;
  }
  const bool changed = subject != plateRenderer_.subject();
  if (changed || (frame.still && !(isExact_ && light == lastLight_))) {
    const bool mayDissolve = !frame.still && pair_.size() == frame.pixels;
    plateRenderer_.prepare(subject, frame);
    plateRenderer_.begin(light, lastStage(), plates_ == 0);
    advanceTo(1, frame);
    dissolves_ = mayDissolve;
  } else if (!frame.still) {
    const float stride = strideOf(seconds, pulled, frame.detail);
    if (progress_ == 0) {
      // A plate shows in full two periods after it is begun.
      const float ahead = 2 * std::min(seconds / stride, kSecondsPerPlate);
      plateRenderer_.begin(simulation.lightAt(frame.time + ahead), lastStage());
    }
    // Rounding must not leave a crumb of the plate for a frame of its own.
    advanceTo(progress_ + (stride * 1.01F) < 1 ? progress_ + stride : 1, frame);
  }
  isExact_ = frame.still;
  lastLight_ = light;
  lastTime_ = frame.time;

  const float opacity = plates_ == 1 ? glm::mix(kFirstOpacity, 1.F, progress_) : 1;
  mixInks({.color = gfx::premultiplied(options.color.value) * opacity,
           .skyColor = gfx::premultiplied(options.skyColor.value) * opacity,
           .paper = frame.paper,
           .onLight = frame.onLight},
          frame);
  const float toNewer = dissolves_ ? progress_ : 1;
  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  printProgram_.use(frame)
      .set("plates", pair_.texture())
      .set("inks", inkTable_.texture())
      .set("dissolve", secondIsNewer_ ? toNewer : 1 - toNewer)
      .drawFullSurface();
}

float Renderer::pace(const Simulation& /*simulation*/, const Options& /*options*/) const {
  return isGrowing() ? kFullPace
                     : kFewestFramesPerPlate * std::max(pulledPerSecond_, 1 / kSecondsPerPlate);
}

void Renderer::mixInks(const Inks& inks, const gfx::Frame& frame) {
  if (inkTable_.resize(kTones) || inks != inks_) {
    inks_ = inks;
    inkTable_.bind();
    gfx::setBlend(gfx::Blend::Replace);
    inkProgram_.use(frame)
        .set("color", inks.color)
        .set("skyColor", inks.skyColor)
        .set("paper", inks.paper)
        .drawFullSurface();
  }
}

void Renderer::advanceTo(float progress, const gfx::Frame& frame) {
  plateRenderer_.drawUpTo(progress, pair_, !secondIsNewer_, frame);
  progress_ = progress;
  if (progress == 1) {
    secondIsNewer_ = !secondIsNewer_;
    progress_ = 0;
    dissolves_ = true;
    plates_ = std::min(plates_, kGrowingPlates + 1) + 1;
  }
}

// Once the piece has grown, a late frame does no more than a punctual one, so a slow GPU recovers.
float Renderer::strideOf(float seconds, float pulled, float detail) const {
  const float unhurried =
      std::clamp(seconds / kSecondsPerPlate, 1 / kMostFramesPerPlate, 1 / kFewestFramesPerPlate);
  const float wanted = isGrowing() ? seconds / kGrowingSecondsPerPlate : pulled;
  const float affordable = std::min(kLongestStride, kMostQuads / float(plateRenderer_.work()));
  return std::min(std::max(wanted, unhurried), affordable * detail);
}

bool Renderer::isGrowing() const {
  return plates_ <= kGrowingPlates + 1;
}

int Renderer::lastStage() const {
  return plates_ < kGrowingPlates ? kFirstStages + plates_ : kMaxStages;
}

}  // namespace backlit::lattice
