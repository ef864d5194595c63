#include "gfx/frame.hpp"

#include <GLES3/gl3.h>

#include "gfx/target.hpp"

namespace backlit::gfx {

Rectangle Frame::pixelsOf(vec2 low, vec2 high) const {
  const vec2 scale = vec2(pixels) / size;
  const ivec2 first = glm::clamp(glm::floor(low * scale + 0.01F), vec2(0), vec2(pixels));
  const ivec2 last = glm::clamp(glm::ceil(high * scale - 0.01F), vec2(first), vec2(pixels));
  return {.corner = {first.x, pixels.y - last.y}, .size = last - first};
}

void Frame::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, target ? target->name() : 0);
  glViewport(0, 0, pixels.x, pixels.y);
  glScissor(shown.corner.x, shown.corner.y, shown.size.x, shown.size.y);
  (shown.size == pixels ? glDisable : glEnable)(GL_SCISSOR_TEST);
  setBlend(Blend::Over);
}

void Frame::begin() const {
  if (shown.size != pixels) {
    Frame whole = *this;
    whole.shown = {.corner = {}, .size = pixels};
    whole.bind();
    clear(background);
  }
  bind();
  clear(paper);
}

void Frame::sampleInto(const Target& samples) const {
  samples.bind();
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target ? target->name() : 0);
  glBlitFramebuffer(0, 0, pixels.x, pixels.y, 0, 0, samples.size().x, samples.size().y,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace backlit::gfx
