#include "gfx/gl.hpp"

#include <GLES3/gl3.h>

namespace backlit::gfx {

void deleteBuffer(unsigned name) {
  glDeleteBuffers(1, &name);
}
void deleteFramebuffer(unsigned name) {
  glDeleteFramebuffers(1, &name);
}
void deleteProgram(unsigned name) {
  glDeleteProgram(name);
}
void deleteTexture(unsigned name) {
  glDeleteTextures(1, &name);
}

void attachShader(unsigned program, unsigned stage, std::span<const char* const> parts) {
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, GLsizei(parts.size()), parts.data(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

}  // namespace backlit::gfx
