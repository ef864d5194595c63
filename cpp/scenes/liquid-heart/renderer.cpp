#include "scenes/liquid-heart/renderer.hpp"

#include <algorithm>

#include "common/shaders.hpp"
#include "core/vectors.hpp"
#include "liquid-heart/shaders.hpp"
#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

/// The glass has this many rings for each √pixel of its scale.
constexpr float kRingsPerRootPixel = 1.7F;
constexpr int kFewestRings = 12;
constexpr int kMostRings = 64;
constexpr int kMostMarchSteps = 20;
constexpr int kFewestMarchSteps = 10;

/// In the heart's lengths, each way from its origin.
constexpr float kHaloReach = 1.9F;
/// A heart that stands aside lights more of the box, which would else be bare.
constexpr float kHaloReachAside = 4.6F;
/// It reaches no more than this share of the box's width, since a narrow box would make it a
/// column.
constexpr float kWidestHaloAside = 0.7F;
constexpr float kGlowReach = 1.6F;
constexpr int kHaloRings = 11;
constexpr int kHaloSpokes = 24;
constexpr float kHaloStrength = 0.34F;
constexpr float kHaloPulse = 0.05F;
constexpr float kHaloOnLight = 0.6F;
constexpr float kBlobRadiusInSpacings = 1.6F;
constexpr float kBlobRadiusInTexels = 7;
/// Some blobs always shine, so that the liquid's currents show.
constexpr int kBlobsPerEmber = 37;
constexpr float kEmberShine = 2;

constexpr float kMostSparkles = 800;
constexpr float kMostSparklesInGlow = 4000;
/// A particle with less liquid than this round it is drawn as a drop, as is one too few to show.
constexpr float kDropFullness = 0.4F;
constexpr double kRipplePeriodSeconds = 60;
/// Waves and sparkles need this, however still the glass is.
constexpr float kLiquidPace = 30;

gfx::Program& aim(gfx::Program& program, const Camera& camera) {
  return program.set("axisX", camera.rotation[0])
      .set("axisY", camera.rotation[1])
      .set("axisZ", camera.rotation[2])
      .set("eye", camera.eye())
      .set("placement", vec4(camera.center, camera.scale));
}

vec4 haloOf(const Options& options, float strength, const gfx::Frame& frame) {
  const vec4 color = options.color.value;
  return vec4(vec3(color), frame.addsLight() ? 0 : 1) * color.a * strength *
         (frame.onLight ? kHaloOnLight : 1);
}

}  // namespace

Renderer::Renderer()
    : haloProgram_(shaders::halo_vert, shaders::glow_smooth_frag),
      speckProgram_(shaders::speck_vert, shaders::dot_frag),
      paneProgram_{{{shaders::shell_vert, shaders::clear_frag},
                    {shaders::shell_vert, shaders::mixed_frag},
                    {shaders::shell_vert, shaders::wet_frag}}} {}

Renderer::Lights::Lights()
    : blobProgram(shaders::blob_vert, shaders::blob_frag),
      program(shaders::square_vert, shaders::lights_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const float lookBack = (1 - frame.blend) / float(kAbout.stepsPerSecond);
  const Pose pose = simulation.pose(frame.blend);
  const Layout& layout = simulation.layout(frame.still);
  const bool glows = options.finish == Finish::Glow;
  field_.build(simulation.liquid(), simulation.spacing(), simulation.swelling(), lookBack);
  volume_.upload(field_.size(), field_.texels().data());
  uploadSpecks(simulation, options, lookBack);
  uploadPanes(layout, pose, glows, frame);
  if (glows) {
    addUpLights(simulation, layout.camera(0, pose), lookBack, frame);
  }

  const vec3 perLength = 1.F / (vec3(field_.size()) * field_.cell());
  const auto use = [&](gfx::Program& program, const Camera& camera) -> gfx::Program& {
    return aim(program.use(frame), camera)
        .set("color", options.color)
        .set("glowColor", options.glowColor)
        .set("field", volume_)
        .set("fieldScale", perLength)
        .set("fieldOffset", ((field_.cell() / 2) - field_.corner()) * perLength)
        .set("cell", field_.cell())
        .set("level", levelOf(simulation.filled()))
        .set("pulse", pose.pulse)
        .set("phase", wrapped(frame.time / kRipplePeriodSeconds, 1));
  };

  frame.begin();
  auto paneStart = paneStarts_.begin();
  for (int heart = 0; heart < layout.hearts(); ++heart) {
    const Camera camera = layout.camera(heart, pose);
    const float strength = (kHaloStrength + (kHaloPulse * pose.pulse)) * simulation.filled();
    const float widest = kWidestHaloAside * frame.size.x / camera.scale.x;
    // The first halo lies on bare paper, so it needs no blending.
    gfx::setBlend(heart == 0 ? gfx::Blend::Replace : gfx::Blend::Over);
    aim(haloProgram_.use(frame), camera)
        .set("reach",
             layout.isAside() ? std::clamp(widest, kHaloReach, kHaloReachAside) : kHaloReach)
        .set("halo", haloOf(options, strength, frame))
        .set("paper", heart == 0 ? frame.paper : vec4(0))
        .set("rings", kHaloRings)
        .set("spokes", kHaloSpokes)
        .drawQuads(kHaloRings * kHaloSpokes);
    gfx::setBlend(gfx::Blend::Over);
    if (glows && lights_) {
      use(lights_->program, camera)
          .set("reach", kGlowReach)
          .set("glow", lights_->sum.texture())
          .drawQuads(1);
    }
    for (gfx::Program& program : paneProgram_) {
      const int first = *paneStart++;
      if (*paneStart > first) {
        use(program, camera)
            .set("corners", cornerTable_)
            .set("rings", shell_.rings())
            .set("panes", paneTable_)
            .set("firstPane", first)
            .set("glass", options.glass)
            .set("ripple", 1 - options.viscosity)
            .set("roomUp", vec3(0, 1, 0) * pose.rotation())
            .set("marchSteps", std::max(int(kMostMarchSteps * frame.detail), kFewestMarchSteps))
            .drawQuads(*paneStart - first);
      }
    }
    use(speckProgram_, camera)
        .set("specks", speckTable_)
        .set("dropFullness", kDropFullness)
        .drawQuads(int(specks_.size()));
  }
}

float Renderer::pace(const Simulation& simulation, const Options& /*options*/) {
  const Layout& layout = simulation.layout();
  const Camera from = layout.camera(0, simulation.pose(0));
  const Camera to = layout.camera(0, simulation.pose(1));
  const float stride = (glm::distance(from.rotation[0], to.rotation[0]) * to.scale.x) +
                       std::abs(to.scale.x - from.scale.x);
  return std::max(paceOfMotion(stride * kAbout.stepsPerSecond), kLiquidPace);
}

void Renderer::uploadSpecks(const Simulation& simulation, const Options& options, float lookBack) {
  const Liquid& liquid = simulation.liquid();
  const bool glows = options.finish == Finish::Glow;
  const int sparkles = int(options.sparkle * (glows ? kMostSparklesInGlow : kMostSparkles));
  const int sparkleEvery = std::max(options.count / std::max(sparkles, 1), 1);
  specks_.clear();
  specks_.reserve(options.count);
  for (int particle = 0; particle < liquid.count(); ++particle) {
    const vec3 position = liquid.positionAt(particle, lookBack);
    const int identity = liquid.identity(particle);
    const bool sparkling = sparkles > 0 && identity % sparkleEvery == 0;
    if (sparkling || field_.fullnessNear(position) < kDropFullness) {
      specks_.emplace_back(position, (2 * identity) + int(sparkling));
    }
  }
  speckTable_.upload<vec4>(specks_);
}

void Renderer::uploadPanes(const Layout& layout, const Pose& pose, bool glows,
                           const gfx::Frame& frame) {
  const float pixels = layout.camera(0, {}).scale.y * frame.pixelRatio();
  if (shell_.fit(
          std::clamp(int(std::sqrt(pixels) * kRingsPerRootPixel), kFewestRings, kMostRings))) {
    cornerTable_.upload(shell_.corners());
  }
  panes_.clear();
  paneStarts_.clear();
  paneStarts_.push_back(0);
  for (int heart = 0; heart < layout.hearts(); ++heart) {
    shell_.lookFrom(layout.camera(heart, pose).eye(), glows ? nullptr : &field_);
    for (const Sight sight : {Sight::Clear, Sight::Mixed, Sight::Wet}) {
      for (const int pane : shell_.panes(sight)) {
        panes_.emplace_back(pane, shell_.clearance(pane), 0, 0);
      }
      paneStarts_.push_back(int(panes_.size()));
    }
  }
  paneTable_.upload<vec4>(panes_);
}

// The target's size follows the blobs and not the screen, since they have no finer detail.
void Renderer::addUpLights(const Simulation& simulation, const Camera& camera, float lookBack,
                           const gfx::Frame& frame) {
  Lights& lights = lights_ ? *lights_ : lights_.emplace();
  const Liquid& liquid = simulation.liquid();
  resizeAfresh(lights.blobs, liquid.count());
  for (int particle = 0; particle < liquid.count(); ++particle) {
    const float ember = liquid.identity(particle) % kBlobsPerEmber == 0 ? kEmberShine : 0;
    lights.blobs[particle] = {liquid.positionAt(particle, lookBack),
                              liquid.shine(particle) + ember};
  }
  lights.blobTable.upload<vec4>(lights.blobs);

  const float radius = kBlobRadiusInSpacings * simulation.spacing();
  lights.sum.resize(ivec2(2 * kGlowReach * kBlobRadiusInTexels / radius));
  lights.sum.bind();
  gfx::clear(vec4(0));
  gfx::setBlend(gfx::Blend::Add);
  aim(lights.blobProgram.use(frame), camera)
      .set("blobs", lights.blobTable)
      .set("radius", radius)
      .set("glowReach", kGlowReach)
      .drawQuads(liquid.count());
}

}  // namespace backlit::liquid_heart
