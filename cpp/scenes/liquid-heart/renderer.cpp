#include "scenes/liquid-heart/renderer.hpp"

#include <algorithm>

#include "common/shaders.hpp"
#include "liquid-heart/shaders.hpp"
#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

/// The glass has this many rings for each √pixel of its scale. Its columns make the outline.
constexpr float kRingsPerRootPixel = 1.7F;
constexpr int kColumnsPerRing = 5;
constexpr int kFewestRings = 12;
constexpr int kMostRings = 64;
constexpr int kMostMarchSteps = 20;
constexpr int kFewestMarchSteps = 10;

/// The glow's target spans this many of the heart's lengths each way from its origin.
constexpr float kGlowReach = 1.6F;
constexpr float kBlobRadiusInSpacings = 1.6F;
constexpr float kBlobRadiusInTexels = 7;

constexpr float kMostSparkles = 800;
constexpr float kMostSparklesInGlow = 4000;
/// A particle with less liquid than this round it is drawn as a drop, as is one too few to show.
constexpr float kDropFullness = 0.4F;
constexpr double kRipplePeriodSeconds = 60;

gfx::Program& aim(gfx::Program& program, const Camera& camera) {
  return program.set("axisX", camera.rotation[0])
      .set("axisY", camera.rotation[1])
      .set("axisZ", camera.rotation[2])
      .set("eye", camera.eye())
      .set("placement", vec4(camera.center, camera.scale));
}

}  // namespace

Renderer::Renderer()
    : haloProgram_(shaders::halo_vert, shaders::halo_frag),
      blobProgram_(shaders::blob_vert, shaders::blob_frag),
      shellProgram_(shaders::shell_vert, shaders::shell_frag),
      speckProgram_(shaders::speck_vert, shaders::dot_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const float lookBack = (1 - frame.blend) / float(kAbout.stepsPerSecond);
  const Pose pose = simulation.pose(frame.blend);
  const Layout& layout = simulation.layout();
  const bool glows = options.finish == Finish::Glow;
  field_.build(simulation.liquid(), simulation.spacing(), simulation.swelling(), lookBack);
  volume_.upload(field_.size(), field_.texels().data());
  uploadParticles(simulation, options, lookBack);
  if (glows) {
    addUpGlow(simulation, layout.camera(0, pose), frame);
  } else {
    glow_.resize({1, 1});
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
        .set("phase", wrapped(frame.time / kRipplePeriodSeconds, 1))
        .set("glows", int(glows));
  };

  frame.begin();
  for (int heart = 0; heart < layout.hearts(); ++heart) {
    const Camera camera = layout.camera(heart, pose);
    const float fineness = std::sqrt(camera.scale.y * frame.pixelRatio()) * kRingsPerRootPixel;
    const int rings = std::clamp(int(fineness), kFewestRings, kMostRings);
    use(haloProgram_, camera)
        .set("glow", glow_.texture())
        .set("glowReach", kGlowReach)
        .set("filled", simulation.filled())
        .drawQuads(1);
    gfx::setCulling(true);
    use(shellProgram_, camera)
        .set("rings", rings)
        .set("columns", kColumnsPerRing * rings)
        .set("glass", options.glass)
        .set("ripple", 1 - options.viscosity)
        .set("roomUp", vec3(0, 1, 0) * pose.rotation())
        .set("marchSteps", std::max(int(kMostMarchSteps * frame.detail), kFewestMarchSteps))
        .drawQuads(kColumnsPerRing * rings * rings);
    gfx::setCulling(false);
    use(speckProgram_, camera)
        .set("specks", speckTable_)
        .set("dropFullness", kDropFullness)
        .drawQuads(int(specks_.size()));
  }
}

void Renderer::uploadParticles(const Simulation& simulation, const Options& options,
                               float lookBack) {
  const Liquid& liquid = simulation.liquid();
  const bool glows = options.finish == Finish::Glow;
  const int sparkles = int(options.sparkle * (glows ? kMostSparklesInGlow : kMostSparkles));
  const int sparkleEvery = std::max(options.count / std::max(sparkles, 1), 1);
  blobs_.clear();
  specks_.clear();
  blobs_.reserve(options.count);
  specks_.reserve(options.count);
  for (int particle = 0; particle < liquid.count(); ++particle) {
    const vec3 position = liquid.positionAt(particle, lookBack);
    const int identity = liquid.identity(particle);
    const bool sparkling = sparkles > 0 && identity % sparkleEvery == 0;
    if (sparkling || field_.fullnessNear(position) < kDropFullness) {
      specks_.emplace_back(position, (2 * identity) + int(sparkling));
    }
    if (glows) {
      blobs_.emplace_back(position, liquid.shine(particle));
    }
  }
  blobTable_.upload<vec4>(blobs_);
  speckTable_.upload<vec4>(specks_);
}

// The target's size follows the blobs and not the screen, since they have no finer detail.
void Renderer::addUpGlow(const Simulation& simulation, const Camera& camera,
                         const gfx::Frame& frame) {
  const float radius = kBlobRadiusInSpacings * simulation.spacing();
  glow_.resize(ivec2(2 * kGlowReach * kBlobRadiusInTexels / radius));
  glow_.bind();
  gfx::clear(vec4(0));
  gfx::setBlend(gfx::Blend::Add);
  aim(blobProgram_.use(frame), camera)
      .set("blobs", blobTable_)
      .set("radius", radius)
      .set("glowReach", kGlowReach)
      .drawQuads(int(blobs_.size()));
}

}  // namespace backlit::liquid_heart
