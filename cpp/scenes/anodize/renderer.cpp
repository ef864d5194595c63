#include "scenes/anodize/renderer.hpp"

#include <algorithm>

#include "anodize/shaders.hpp"
#include "core/color.hpp"
#include "core/random.hpp"
#include "gfx/ramp.hpp"

namespace backlit::anodize {
namespace {

/// Letters hide most of the field, so its features are smaller there.
constexpr float kMaskedScale = 0.85F;
/// A fold's edge has at least this half width, as a share of a feature and in device pixels.
constexpr float kEdgePerFeature = 0.017F;
constexpr float kNarrowestEdge = 6.8F;
constexpr float kWidestEdge = 20.4F;
/// That half width spans this many texels, which is as few as do not show.
constexpr float kEdgeTexels = 2.4F;
/// With the default options, all but the sharpest edges change more slowly than this.
constexpr float kLevelsPerSecond = 80;
/// What a gap of 1 between the channels, and a spot's heat, can change a colour by.
constexpr float kLevelsPerDivergence = 2000;
constexpr float kLevelsPerHeat = 150;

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

/// The field spans what a mask leaves in view, so that small letters hold as much of it as large.
float featureSize(const Options& options, const gfx::Frame& frame) {
  return frame.viewSide() * options.scale * (frame.masked ? kMaskedScale : 1);
}

/// In CSS pixels.
float edgeWidth(const Options& options, const gfx::Frame& frame) {
  return std::clamp(featureSize(options, frame) * kEdgePerFeature,
                    kNarrowestEdge / frame.screenRatio, kWidestEdge / frame.screenRatio);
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

Renderer::Renderer() : fieldProgram_(shaders::field_frag), plainProgram_(shaders::plain_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const bool isPlain = !frame.masked && options.ramp.stops[0].a == 0;
  gfx::Program& program = isPlain ? plainProgram_ : fieldProgram_;
  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  program.use(frame)
      .set("view", frame.view)
      .set("featureSize", featureSize(options, frame))
      .set("edgeTexels", edgeWidth(options, frame) * frame.pixelRatio())
      .set("spotRadius", frame.viewSide() * kSpotRadiusPerBox);
  setShape(program, simulation, options, frame);
  setTones(program, options, frame);
  program.drawFullSurface();
}

finish::Softness Renderer::softness(const Options& options, const gfx::Frame& frame) {
  return {.texel = edgeWidth(options, frame) / kEdgeTexels, .grain = options.grain};
}

float Renderer::pace(const Simulation& simulation, const Options& options) {
  const float drifting = kLevelsPerSecond * std::max(float(options.contrast), 1.F) *
                         (0.5F + (0.25F * (options.swirl + options.folds)));
  const auto parting =
      float(divergence(options, simulation.time() + 1) - divergence(options, simulation.time()));
  // The last spot of the trail is the last to come to rest.
  const vec3 stride =
      simulation.spot(Simulation::kSpots - 1, 1) - simulation.spot(Simulation::kSpots - 1, 0);
  const float warming = std::abs(stride.z) * kLevelsPerHeat * kAbout.stepsPerSecond;
  return std::max(paceOfFade(std::max({drifting, parting * kLevelsPerDivergence, warming})),
                  paceOfMotion(glm::length(vec2(stride)) * kAbout.stepsPerSecond));
}

void Renderer::setShape(gfx::Program& program, const Simulation& simulation, const Options& options,
                        const gfx::Frame& frame) {
  Random random(frame.seed, 1);
  std::array<float, kWaveRates.size()> phases{};
  for (size_t wave = 0; wave < phases.size(); ++wave) {
    phases[wave] =
        wrapped(random.uniform(0, kTau) + (frame.time * kWaveRates[wave]), 2 * std::numbers::pi);
  }
  const Depths depths = simulation.depths(options, frame.time);
  program.set("laps", depths.laps)
      .set("depths", depths.rest)
      .set("swirlPhases", vec4(phases[0], phases[1], phases[2], phases[3]))
      .set("foldPhases", vec2(phases[4], phases[5]))
      .set("swirl", options.swirl)
      .set("folds", options.folds);

  int warmSpots = 0;
  for (int index = 0; index < Simulation::kSpots; ++index) {
    const vec3 spot = simulation.spot(index, frame.blend);
    if (spot.z > 0) {
      program.set(kSpotNames[warmSpots++], spot);
    }
  }
  program.set("spotCount", warmSpots).set("warmth", options.warmth);
}

void Renderer::setTones(gfx::Program& program, const Options& options, const gfx::Frame& frame) {
  const float parted = std::min(float(divergence(options, frame.time)) / kBloomDivergence, 1.F);
  const vec4 color = options.color.value;
  gfx::setRamp(program, options.ramp)
      .set("metal", vec3(logOdds(color.r), logOdds(color.g), logOdds(color.b)))
      .set("opacity", color.a)
      .set("bloom", parted * (2 - parted))
      .set("contrast", options.contrast)
      .set("saturation", options.saturation)
      .set("patina", options.patina)
      .set("letterLimit", frame.masked ? letterLimit(frame) : 0.F)
      .set("paper", frame.paper);
}

}  // namespace backlit::anodize
