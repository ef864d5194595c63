// A texture that can be drawn to, and the state that says how drawing lands on a surface.
#pragma once

#include <cstdint>

#include "gfx/texture.hpp"

namespace backlit::gfx {

/// How a fragment's premultiplied colour joins what is there.
enum class Blend : uint8_t { Replace, Over, Add };

void setBlend(Blend blend);
/// A fragment's alpha then says how far what is there is mixed towards this premultiplied colour.
void blendTowards(vec4 color);
/// Draws only what is nearest. It needs a `Format::Depth16` target.
void setDepthTest(bool enabled);
/// Fills the surface that is being drawn to with a premultiplied colour, and resets its depth.
void clear(vec4 color);

class Target {
 public:
  explicit Target(const TextureSpec& spec = {});

  /// Returns whether the size changed, which clears the contents.
  bool resize(ivec2 size);
  /// Sends drawing here, until another target or the frame is bound.
  void bind() const;
  /// Copies out all of an RGBA8 target, which waits for what has been drawn to it.
  void read(void* texels) const;

  [[nodiscard]] const Texture& texture() const { return texture_; }
  Texture& texture() { return texture_; }
  [[nodiscard]] ivec2 size() const { return texture_.size(); }
  [[nodiscard]] unsigned name() const { return framebuffer_.name(); }

 private:
  Texture texture_;
  Handle<deleteFramebuffer> framebuffer_;
};

}  // namespace backlit::gfx
