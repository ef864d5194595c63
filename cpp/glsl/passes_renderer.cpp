#include "glsl/passes.hpp"

namespace backlit::glsl {

void Passes::resize(const Project& project, ivec2 size) {
  for (int pass = 0; pass < kPasses; ++pass) {
    if (!project.pass(pass).exists) {
      continue;
    }
    if (!buffers_[pass]) {
      // GLSL Sandbox's backbuffer is the canvas, whose values stop at 0 and 1.
      const bool isFloat =
          pass < kImage || (project.reads(Feed::Previous) &&
                            project.pass(pass).channels[kChannels].feed == Feed::Nothing);
      buffers_[pass].emplace(isFloat ? gfx::finestFormat() : gfx::Format::RGBA8);
    }
    auto& [latest, spare] = *buffers_[pass];
    const ivec2 kept = glm::min(latest.size(), size);
    if (spare.resize(size) && kept.x > 0) {
      latest.bind();
      spare.texture().copyFromSurface({}, kept);
      std::swap(latest, spare);
    }
    latest.resize(size);
    spare.resize(size);
  }
}

void Passes::setPicture(int channel, const Bitmap& bitmap) {
  Picture& picture = pictures_[channel];
  if (bitmap.exists() && std::exchange(picture.revision, bitmap.revision) != bitmap.revision) {
    picture.texture.upload(bitmap);
  }
}

const gfx::Texture* Passes::textureOf(Feed feed, int channel) {
  if (feed <= Feed::Previous && buffers_[int(feed)]) {
    return &buffers_[int(feed)]->latest.texture();
  }
  return feed == Feed::Picture && pictures_[channel].revision > 0 ? &pictures_[channel].texture
                                                                  : nullptr;
}

void Passes::use(Compiled& shader, int pass) {
  shader.program(pass).use();
  for (int channel = 0; channel <= kChannels; ++channel) {
    const Channel& input = shader.project.pass(pass).channels[channel];
    const auto filter = gfx::Filter(input.smoothing);
    vec3 size;
    if (const gfx::Texture* texture = textureOf(input.feed, channel)) {
      gfx::bindSampled(*texture, channel, filter, input.repeats);
      size = {texture->size(), 1};
    } else {
      const gfx::ForeignTexture& generated = shader.generated(pass, channel);
      generated.bind(channel, filter, input.repeats);
      size = generated.size();
    }
    const auto unit = float(channel);
    gfx::giveUniforms(channel < kChannels ? "iChannel$|u_tex$" : "backbuffer", channel, &unit);
    gfx::giveUniforms("u_tex$Resolution|iChannelResolution[$]", channel, &size);
  }
}

void Passes::drawToBuffer(Compiled& shader, int pass) {
  auto& [latest, spare] = *buffers_[pass];
  spare.bind();
  gfx::setBlend(gfx::Blend::Replace);
  shader.program(pass).drawFullSurface();
  std::swap(latest, spare);
}

}  // namespace backlit::glsl
