#include "gfx/program.hpp"

#include <GLES3/gl3.h>

#include <array>
#include <cstdint>
#include <vector>

#include "common/shaders.hpp"

namespace backlit::gfx {
namespace {

void attachSource(GLuint program, GLenum stage, const char* source) {
  attachShader(program, stage, std::array{"#version 300 es\n", shaders::prelude_glsl, source});
}

/// Fills the bound index buffer with two triangles for every four vertices.
void writeQuadIndices(int quads) {
  constexpr std::array<uint32_t, 6> kCorners{0, 1, 2, 2, 1, 3};
  std::vector<int> indices(quads * kCorners.size());
  for (size_t index = 0; index < indices.size(); ++index) {
    indices[index] = int((index / kCorners.size() * 4) + kCorners[index % kCorners.size()]);
  }
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(indices.size() * sizeof(int)), indices.data(),
               GL_STATIC_DRAW);
}

}  // namespace

Program::Program(const char* vertexSource, const char* fragmentSource)
    : handle_(glCreateProgram()) {
  attachSource(handle_.name(), GL_VERTEX_SHADER, vertexSource);
  attachSource(handle_.name(), GL_FRAGMENT_SHADER, fragmentSource);
  glLinkProgram(handle_.name());
}

Program::Program(const char* fragmentSource) : Program(shaders::surface_vert, fragmentSource) {}

Program& Program::use(const Frame& frame) {
  // Asking waits for the compiler, so it is put off until all of a scene's programs are under way.
  if (uniforms_[0].name == nullptr) {
    checkProgram(handle_.name());
  }
  glUseProgram(handle_.name());
  nextUnit_ = 0;
  return set("boxSize", frame.size)
      .set("pixelRatio", frame.pixelRatio())
      .set("onLight", frame.onLight ? 1.F : 0.F)
      .set("addsLight", frame.addsLight() ? 1.F : 0.F);
}

Program& Program::set(UniformName name, int value) {
  glUniform1i(locate(name), value);
  return *this;
}

Program& Program::set(UniformName name, float value) {
  glUniform1f(locate(name), value);
  return *this;
}

Program& Program::set(UniformName name, vec2 value) {
  glUniform2f(locate(name), value.x, value.y);
  return *this;
}

Program& Program::set(UniformName name, vec3 value) {
  glUniform3f(locate(name), value.x, value.y, value.z);
  return *this;
}

Program& Program::set(UniformName name, vec4 value) {
  glUniform4f(locate(name), value.x, value.y, value.z, value.w);
  return *this;
}

Program& Program::set(UniformName name, const Texture& texture) {
  texture.bind(nextUnit_);
  return set(name, nextUnit_++);
}

Program& Program::set(UniformName name, const Volume& volume) {
  volume.bind(nextUnit_);
  return set(name, nextUnit_++);
}

void Program::drawQuads(int count) {
  if (count == 0) {
    return;
  }
  if (indices_.name() == 0) {
    GLuint name = 0;
    glGenBuffers(1, &name);
    indices_ = Handle<deleteBuffer>(name);
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
  if (count > quadCapacity_) {
    quadCapacity_ = count + (count / 8) + 64;
    writeQuadIndices(quadCapacity_);
  }
  glDrawElements(GL_TRIANGLES, count * 6, GL_UNSIGNED_INT, nullptr);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it ends a chain of calls.
void Program::drawFullSurface() {
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it ends a chain of calls.
void Program::drawPoints(int count) {
  glDrawArrays(GL_POINTS, 0, count);
}

int Program::locate(UniformName name) {
  Uniform* uniform = uniforms_.data();
  while (uniform->name != nullptr && uniform->name != name.text()) {
    check(uniform != &uniforms_.back());
    ++uniform;
  }
  if (uniform->name == nullptr) {
    *uniform = {.name = name.text(), .location = glGetUniformLocation(handle_.name(), name.text())};
  }
  return uniform->location;
}

}  // namespace backlit::gfx
