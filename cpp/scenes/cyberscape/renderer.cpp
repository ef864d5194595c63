#include "scenes/cyberscape/renderer.hpp"

#include <algorithm>

#include "common/shaders.hpp"
#include "cyberscape/shaders.hpp"
#include "gfx/ramp.hpp"

namespace backlit::cyberscape {
namespace {

/// The glow's target is drawn this much too dark, so that it has room for the brightest things.
constexpr float kGlowGain = 3.2F;
constexpr float kGlowFalloff = 0.68F;
constexpr float kPixelsPerGlowTexel = 6;
/// A glow is kept this long while things only drift. They move by a third of its texel meanwhile.
constexpr double kGlowSeconds = 0.06;
/// However slowly time goes, a change of options reaches it within this many frames.
constexpr int kGlowFrames = 4;
constexpr float kInkGlow = 0.25F;     ///< On a light backdrop, where a glow is a stain.
constexpr float kBloomWidth = 1.25F;  ///< Of a stroke, in the glow and as its sleeve.
constexpr float kSleeveWidth = 0.8F;
constexpr float kSleeveFeather = 5;
/// Below this detail the glow's passes are left out, and only the halos remain.
constexpr float kDetailForBloom = 0.3F;
/// With less room than this each, in CSS pixels, motes shrink so that a crowd stays a field.
constexpr float kCrowdedSpacing = 90;
constexpr double kRhythmSeconds = 240;

gfx::Program& painting(gfx::Program& program, const Options& options, const gfx::Frame& frame) {
  return gfx::setRamp(program.use(frame), options.ramp)
      .set("color", options.color)
      .set("linkColor", options.linkColor)
      .set("accentColor", options.accentColor)
      .set("rhythm", wrapped(frame.time / kRhythmSeconds, 1));
}

float glowOf(const Options& options, const gfx::Frame& frame) {
  return options.glow * (frame.onLight ? kInkGlow : 1);
}

bool isLively(const Simulation& simulation) {
  const float lamp = simulation.lamp().strength;
  return (lamp > 0 && lamp < 1) || simulation.glitches().isOn() ||
         std::ranges::any_of(simulation.bursts().all(), &Burst::isLive);
}

}  // namespace

Renderer::Renderer()
    : hazeProgram_(shaders::haze_frag),
      threadProgram_(shaders::thread_vert, shaders::thread_frag),
      moteProgram_(shaders::mote_vert, shaders::dot_frag),
      facetProgram_(shaders::facet_vert, shaders::line_frag),
      strokeProgram_(shaders::stroke_vert, shaders::line_frag),
      nodeProgram_(shaders::node_vert, shaders::dot_frag),
      glitchProgram_(shaders::glitch_frag),
      glow_(kPixelsPerGlowTexel) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  uploadMotes(simulation.motes(), frame);
  links_.upload(simulation.motes().links());
  sketch_.draw(simulation, frame.blend, frame.still);
  facets_.uploadWide(sketch_.facets);
  strokes_.uploadWide(sketch_.strokes);
  nodes_.uploadWide(sketch_.nodes);

  const bool blooms = options.glow + options.haze > 0 && frame.detail > kDetailForBloom;
  const double glowAge = frame.time - glowTime_;
  const bool keepsGlow = glowAge > 0 && glowAge < kGlowSeconds && ++glowFrames_ < kGlowFrames &&
                         !frame.still && simulation.lamp().strength == 0 && !isLively(simulation);
  if (blooms && !keepsGlow) {
    glowTime_ = frame.time;
    glowFrames_ = 0;
    drawGlow(simulation, options, frame);
  }
  frame.begin();
  if (blooms) {
    glow_.layOver(frame, kGlowGain);
  }
  drawMotes(simulation.motes(), options, frame);
  drawSketch(options, frame);
  if (options.glitch > 0 && simulation.glitches().isOn()) {
    drawGlitch(simulation.glitches(), options, frame);
  }
}

float Renderer::pace(const Simulation& simulation, const Options& /*options*/) {
  if (isLively(simulation)) {
    return kFullPace;
  }
  float stride = Motes::kFastest;
  for (const Solid& solid : simulation.solids().all()) {
    const float turning = glm::length(solid.turning()) * solid.reach();
    stride =
        std::max(stride, std::max(glm::length(vec2(solid.velocity)), turning) * solid.presence());
  }
  return paceOfMotion(stride / kStepSeconds);
}

void Renderer::uploadMotes(const Motes& motes, const gfx::Frame& frame) {
  const auto byte = [](float share) { return uint8_t(std::max(share, 0.F) * 255); };
  records_.resize(motes.count());
  for (int mote = 0; mote < motes.count(); ++mote) {
    const vec3 place = motes.placeOf(mote, frame.blend);
    const float arrival = frame.still ? 1 : motes.arrivals()[mote];
    records_[mote] = {.place = place,
                      .presence = byte(arrival * motes.insideness(place)),
                      .light = byte(0.5F + (0.5F * motes.lights()[mote])),
                      .hue = motes.traits()[mote].hue,
                      .rank = motes.traits()[mote].rank};
  }
  motes_.upload<MoteRecord>(records_);
}

void Renderer::drawGlow(const Simulation& simulation, const Options& options,
                        const gfx::Frame& frame) {
  const gfx::Frame small = glow_.begin(frame);
  const Lamp& lamp = simulation.lamp();
  // Any stronger, the pool under a quick pointer would be a flash.
  const float lampStrength = lamp.strength / std::max(float(options.haze), 1.F);
  painting(hazeProgram_, options, small)
      .set("strength", options.haze * frame.background.a / kGlowGain)
      .set("lamp", vec3(lamp.position, lampStrength))
      .set("start", float(frame.seed >> 56))
      .drawFullSurface();
  painting(strokeProgram_, options, small)
      .set("strokes", strokes_)
      .set("pass", vec4(kBloomWidth * glowOf(options, frame), 0, 0, 0))
      .drawQuads(int(sketch_.strokes.size()));
  glow_.spread(frame, kGlowFalloff);
}

void Renderer::drawMotes(const Motes& motes, const Options& options, const gfx::Frame& frame) {
  const float room = std::min(motes.spacing() / kCrowdedSpacing, 1.F);
  painting(threadProgram_, options, frame)
      .set("motes", motes_)
      .set("links", links_)
      .set("linkDistance", motes.linkDistance())
      .set("room", room)
      .drawQuads(int(motes.links().size()));
  painting(moteProgram_, options, frame)
      .set("motes", motes_)
      .set("moteSize", options.moteSize * (0.25F + (0.75F * room)))
      .set("glow", glowOf(options, frame))
      .set("room", room)
      .drawQuads(motes.count());
}

void Renderer::drawSketch(const Options& options, const gfx::Frame& frame) {
  const int strokes = int(sketch_.strokes.size());
  const float glow = glowOf(options, frame);
  painting(facetProgram_, options, frame)
      .set("facets", facets_)
      .drawQuads(int(sketch_.facets.size()));
  painting(strokeProgram_, options, frame).set("strokes", strokes_);
  strokeProgram_.set("pass", vec4(kSleeveWidth * glow, kSleeveFeather, 0, 1)).drawQuads(strokes);
  strokeProgram_.set("pass", vec4(1, 0, 1, 0)).drawQuads(strokes);
  painting(nodeProgram_, options, frame)
      .set("nodes", nodes_)
      .set("glow", glow)
      .drawQuads(int(sketch_.nodes.size()));
}

void Renderer::drawGlitch(const Glitches& glitches, const Options& options,
                          const gfx::Frame& frame) {
  picture_.resize(frame.pixels);
  picture_.copyFromSurface({0, 0}, frame.pixels);
  gfx::setBlend(gfx::Blend::Replace);
  painting(glitchProgram_, options, frame)
      .set("picture", picture_)
      .set("strength", options.glitch)
      .set("pattern", glitches.pattern())
      .set("beat", glitches.beat())
      .drawFullSurface();
}

}  // namespace backlit::cyberscape
