#include "gfx/glow.hpp"

#include "common/shaders.hpp"

namespace backlit::gfx {
namespace {

/// In texels of the level that is read. Going down, bilinear samples this far out make the binomial
/// kernel 1 3 3 1, so a moving light does not flicker. Going up they make a tent.
constexpr float kDownReach = 0.75F;
constexpr float kUpReach = 0.55F;
/// A patch is this many texels wide, and no fewer device pixels than this.
constexpr int kPatchTexels = 8;
constexpr int kLeastPatchPixels = 24;

}  // namespace

GlowChain::GlowChain(float pixelsPerTexel)
    : pixelsPerTexel_(pixelsPerTexel), blur_(shaders::glow_blur_frag) {}

Frame GlowChain::begin(const Frame& frame) {
  fit(frame);
  clear(vec4(0));
  setBlend(Blend::Over);
  Frame small = frame;
  small.target = &source_;
  small.pixels = source_.size();
  return small;
}

void GlowChain::capture(const Frame& frame, const Texture& picture) {
  fit(frame);
  setBlend(Blend::Replace);
  blur(frame, picture, 0.25F / vec2(source_.size()), 1);
}

void GlowChain::spread(const Frame& frame, float falloff) {
  setBlend(Blend::Replace);
  const Target* from = &source_;
  for (const Level& level : levels_) {
    level.bind();
    blur(frame, from->texture(), kDownReach / vec2(from->size()), 1);
    from = &level;
  }

  setBlend(Blend::Add);
  float total = 1;
  for (int level = kLevels - 2; level >= 0; --level) {
    levels_[level].bind();
    blur(frame, from->texture(), kUpReach / vec2(from->size()), falloff);
    from = &levels_[level];
    total = 1 + (falloff * total);
  }

  setBlend(Blend::Replace);
  gain_ = 1 / total;
  result_.bind();
  blur(frame, from->texture(), kUpReach / vec2(from->size()), gain_, true);
}

void GlowChain::fit(const Frame& frame) {
  ivec2 size = glm::min(ivec2(glm::ceil(frame.size / pixelsPerTexel_)), frame.pixels);
  result_.resize(size);
  source_.resize(size);
  for (Level& level : levels_) {
    size = (size + 1) / 2;
    level.resize(size);
  }
  source_.bind();
}

void GlowChain::blur(const Frame& frame, const Texture& from, vec2 reach, float gain, bool encode) {
  blur_.use(frame)
      .set("from", from)
      .set("reach", reach)
      .set("gain", gain / 4)
      .set("encode", int(encode))
      .drawFullSurface();
}

Glow::Glow(float pixelsPerTexel)
    : GlowChain(pixelsPerTexel),
      smoothPatches_(shaders::glow_patch_vert, shaders::glow_smooth_frag),
      finePatches_(shaders::glow_patch_vert, shaders::glow_over_frag) {}

void Glow::layOver(const Frame& frame, float strength) {
  const ivec2 patches =
      glm::min(result_.size() / kPatchTexels, frame.pixels / kLeastPatchPixels) + 1;
  setBlend(Blend::Replace);
  for (Program* program : {&smoothPatches_, &finePatches_}) {
    program->use(frame)
        .set("glow", texture())
        .set("levels", levels_[0].texture())
        .set("gain", gain_)
        .set("patches", vec2(patches))
        .set("drawsSmooth", int(program == &smoothPatches_))
        .set("strength", vec4(vec3(strength), frame.addsLight() ? 0 : strength))
        .set("paper", frame.paper)
        .drawQuads(patches.x * patches.y);
  }
  setBlend(Blend::Over);
}

}  // namespace backlit::gfx
