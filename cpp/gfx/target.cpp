#include "gfx/target.hpp"

#include <GLES3/gl3.h>

namespace backlit::gfx {

void setBlend(Blend blend) {
  if (blend == Blend::Replace) {
    glDisable(GL_BLEND);
    return;
  }
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, blend == Blend::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

void blendTowards(vec4 color) {
  glEnable(GL_BLEND);
  glBlendColor(color.r, color.g, color.b, color.a);
  glBlendFunc(GL_CONSTANT_COLOR, GL_ONE_MINUS_SRC_ALPHA);
}

void setDepthTest(bool enabled) {
  (enabled ? glEnable : glDisable)(GL_DEPTH_TEST);
}

void clear(vec4 color) {
  glClearColor(color.r, color.g, color.b, color.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Target::Target(const TextureSpec& spec) : texture_(spec) {
  GLuint name = 0;
  glGenFramebuffers(1, &name);
  framebuffer_ = Handle<deleteFramebuffer>(name);
}

bool Target::resize(ivec2 size) {
  if (!texture_.resize(size)) {
    return false;
  }
  bind();
  const GLenum attachment = texture_.holdsDepth() ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
  glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture_.name(), 0);
  return true;
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glDisable(GL_SCISSOR_TEST);
  glViewport(0, 0, size().x, size().y);
}

void Target::read(void* texels) const {
  bind();
  glReadPixels(0, 0, size().x, size().y, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

}  // namespace backlit::gfx
