// The buffers that a site's shader keeps between frames, and what its passes read from.
#pragma once

#include <optional>

#include "gfx/target.hpp"
#include "glsl/compiled.hpp"

namespace backlit::glsl {

class Passes {
 public:
  /// What the buffers hold stays where it is, unscaled, as on Shadertoy.
  void resize(const Project& project, ivec2 size);
  /// Takes up the site's picture for a channel, if it is new.
  void setPicture(int channel, const Bitmap& bitmap);

  /// Makes a pass's program the current one, with all its channels.
  void use(Compiled& shader, int pass);
  /// Draws the pass that is in use to its own buffer, which later passes then read.
  void drawToBuffer(Compiled& shader, int pass);
  /// Draws Image again from what it read last time, if `drawToBuffer` follows.
  void takeBackImage() { std::swap(buffers_[kImage]->latest, buffers_[kImage]->spare); }

  [[nodiscard]] const gfx::Texture& image() const { return buffers_[kImage]->latest.texture(); }

 private:
  struct Buffer {
    explicit Buffer(gfx::Format format) : latest({.format = format}), spare({.format = format}) {}
    gfx::Target latest, spare;
  };
  struct Picture {
    gfx::Texture texture{{.filter = gfx::Filter::Mipmap}};
    int revision = 0;
  };

  const gfx::Texture* textureOf(Feed feed, int channel);

  std::array<std::optional<Buffer>, kPasses> buffers_;
  std::array<Picture, kChannels> pictures_;
};

}  // namespace backlit::glsl
