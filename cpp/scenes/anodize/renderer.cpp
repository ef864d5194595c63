#include "scenes/anodize/renderer.hpp"

#include <algorithm>

#include "anodize/shaders.hpp"
#include "core/color.hpp"
#include "core/random.hpp"

namespace backlit::anodize {
namespace {

/// Letters hide most of the field, so its features are smaller there.
constexpr float kMaskedScale = 0.85F;
/// The coarse target is as fine as the sharpest fold needs, and keeps pace with a large screen.
constexpr float kTexelsPerFeature = 200;
constexpr float kMinPixelsPerTexel = 2;
constexpr float kMaxPixelsPerTexel = 6;
/// The least half width of a fold's edge. A still keeps the width that it has in motion.
constexpr float kEdgeTexels = 3.4F;
/// A still is drawn only once, so it gets a texel for every pixel, up to this many across a square.
constexpr float kStillTexels = 1024;
/// On a side. With its margin, the target then fits a phone's limit of 4096.
constexpr float kMostTexels = 4000;

/// Radians a second, for the four waves of the swirl, the folds and their sharpness.
constexpr std::array kWaveRates{0.071, -0.093, 0.127, -0.151, 0.11, 0.137};
constexpr std::array<gfx::UniformName, Simulation::kSpots> kSpotNames{
    "spots[0]", "spots[1]", "spots[2]", "spots[3]", "spots[4]", "spots[5]", "spots[6]", "spots[7]"};
constexpr float kSpotRadiusPerBox = 0.24F;

/// `color` is all there by this divergence.
constexpr float kBloomDivergence = 0.14F;
/// Letters keep this contrast with the background. WCAG asks 3:1 of large text.
constexpr float kLetterContrast = 3.3F;
/// What is taken to lie behind a transparent background.
constexpr float kDarkPage = 0.1F;
constexpr float kLightPage = 0.95F;
/// In 8-bit levels, from the darkest speck to the lightest. Dither is there even with no grain.
constexpr float kDitherLevels = 1;
constexpr float kGrainLevels = 40;

float meanSide(vec2 size) {
  return std::sqrt(size.x * size.y);
}

/// Kept finite at 0 and 1.
float logOdds(float level) {
  return logarithm((level + 0.01F) / (1.01F - level));
}

/// The luminance that letters must stay above, or below on a light page.
float letterLimit(const gfx::Frame& frame) {
  const float page = frame.onLight ? kLightPage : kDarkPage;
  const float behind = luminance(vec3(frame.background) + (page * (1 - frame.background.a)));
  const float ratio = frame.onLight ? 1 / kLetterContrast : kLetterContrast;
  return std::clamp(((behind + 0.05F) * ratio) - 0.05F, 0.01F, 0.95F);
}

}  // namespace

Renderer::Renderer()
    : fieldProgram_(shaders::field_frag),
      finishProgram_(shaders::finish_vert, shaders::finish_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  // The field spans what a mask leaves in view, so that small letters hold as much of it as large.
  const bool masked = frame.masked;
  const vec2 pixelSize = frame.size / vec2(frame.pixels);
  const vec2 shown = vec2(glm::max(frame.shown.size, 1)) * pixelSize;
  const vec2 fromBottom = (vec2(frame.shown.corner) * pixelSize) + (shown / 2.F);
  const vec2 center{fromBottom.x, frame.size.y - fromBottom.y};
  const float feature = meanSide(shown) * options.scale * (masked ? kMaskedScale : 1);

  const float moving = std::clamp(feature / kTexelsPerFeature, kMinPixelsPerTexel * pixelSize.x,
                                  kMaxPixelsPerTexel * pixelSize.x);
  const float wanted = frame.still ? std::min(moving, meanSide(shown) / kStillTexels)
                                   : moving / std::sqrt(std::max(frame.detail, 0.4F));
  const vec2 finest = glm::max(pixelSize, shown / kMostTexels);
  const float texel = std::max({wanted, finest.x, finest.y});
  // A texel of margin, so that no pixel lies past the last one's centre.
  const vec2 texels = glm::ceil(shown / texel) + 2.F;
  const vec4 region(center - (texels * texel / 2.F), center + (texels * texel / 2.F));

  field_.resize(texels);
  field_.bind();
  fieldProgram_.use(frame)
      .set("region", region)
      .set("featureSize", feature)
      .set("edgeTexels", kEdgeTexels * std::max(moving / texel, 1.F))
      .set("spotRadius", meanSide(shown) * kSpotRadiusPerBox);
  setShape(simulation, options, frame);
  setTones(options, frame, masked);
  fieldProgram_.drawFullSurface();

  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  finishProgram_.use(frame)
      .set("region", region)
      .set("field", field_.texture())
      .set("grain", (kDitherLevels + (kGrainLevels * options.grain)) / 255)
      .drawFullSurface();
}

void Renderer::setShape(const Simulation& simulation, const Options& options,
                        const gfx::Frame& frame) {
  Random random(frame.seed, 1);
  std::array<float, kWaveRates.size()> phases{};
  for (size_t wave = 0; wave < phases.size(); ++wave) {
    phases[wave] =
        wrapped(random.uniform(0, kTau) + (frame.time * kWaveRates[wave]), 2 * std::numbers::pi);
  }
  const Depths depths = simulation.depths(options, frame.time);
  fieldProgram_.set("laps", depths.laps)
      .set("depths", depths.rest)
      .set("swirlPhases", vec4(phases[0], phases[1], phases[2], phases[3]))
      .set("foldPhases", vec2(phases[4], phases[5]))
      .set("swirl", options.swirl)
      .set("folds", options.folds);

  int warmSpots = 0;
  for (int index = 0; index < Simulation::kSpots; ++index) {
    const vec3 spot = simulation.spot(index, frame.blend);
    if (spot.z > 0) {
      fieldProgram_.set(kSpotNames[warmSpots++], spot);
    }
  }
  fieldProgram_.set("spotCount", warmSpots).set("warmth", options.warmth);
}

void Renderer::setTones(const Options& options, const gfx::Frame& frame, bool masked) {
  const float parted = std::min(float(divergence(options, frame.time)) / kBloomDivergence, 1.F);
  const vec4 color = options.color.value;
  fieldProgram_.set("metal", vec3(logOdds(color.r), logOdds(color.g), logOdds(color.b)))
      .set("opacity", color.a)
      .set("bloom", parted * (2 - parted))
      .set("contrast", options.contrast)
      .set("saturation", options.saturation)
      .set("letterLimit", masked ? letterLimit(frame) : 0.F)
      .set("paper", frame.paper);
}

}  // namespace backlit::anodize
