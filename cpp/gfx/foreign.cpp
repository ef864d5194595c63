#include "gfx/foreign.hpp"

#include <GLES3/gl3.h>

#include <array>

// In foreign.js.
extern "C" {
void reportProgramLog(unsigned program);
}

namespace backlit::gfx {
namespace {

constexpr std::array<GLenum, 3> kTargets{GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP};

void setSampling(GLenum target, Filter filter, bool repeats) {
  setFilter(target, filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTexParameteri(target, axis, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  }
}

}  // namespace

void ForeignProgram::compile(const std::string& vertexSource, const std::string& fragmentSource) {
  handle_ = Handle<deleteProgram>(glCreateProgram());
  attachShader(handle_.name(), GL_VERTEX_SHADER, std::array{vertexSource.c_str()});
  attachShader(handle_.name(), GL_FRAGMENT_SHADER, std::array{fragmentSource.c_str()});
  glLinkProgram(handle_.name());

  static constexpr std::array<float, 6> kCorners{0, 0, 2, 0, 0, 2};
  GLuint name = 0;
  glGenBuffers(1, &name);
  corners_ = Handle<deleteBuffer>(name);
  glBindBuffer(GL_ARRAY_BUFFER, name);
  glBufferData(GL_ARRAY_BUFFER, sizeof kCorners, kCorners.data(), GL_STATIC_DRAW);
}

void ForeignProgram::reportLog() const {
  reportProgramLog(handle_.name());
}

void ForeignProgram::use() const {
  glUseProgram(handle_.name());
}

void ForeignProgram::drawFullSurface() const {
  glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDisableVertexAttribArray(0);
}

void ForeignTexture::upload(Shape shape, ivec3 size, const uint32_t* texels) {
  GLuint name = 0;
  glGenTextures(1, &name);
  handle_ = Handle<deleteTexture>(name);
  shape_ = shape;
  size_ = {size.x, size.y, shape == Shape::Cube ? 1 : size.z};
  bind(kEditUnit, Filter::Linear, false);
  if (shape == Shape::Volume) {
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, size.x, size.y, size.z, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels);
  }
  for (int face = 0; shape != Shape::Volume && face < size.z; ++face) {
    const GLenum target =
        shape == Shape::Cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : GL_TEXTURE_2D;
    glTexImage2D(target, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexSubImage2D(target, 0, 0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels + (face * size.x * size.y));
  }
  glGenerateMipmap(kTargets[size_t(shape)]);
}

void ForeignTexture::bind(int unit, Filter filter, bool repeats) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(kTargets[size_t(shape_)], handle_.name());
  setSampling(kTargets[size_t(shape_)], filter, repeats);
}

void bindSampled(const Texture& texture, int unit, Filter filter, bool repeats) {
  texture.bind(unit);
  setSampling(GL_TEXTURE_2D, filter, repeats);
  if (filter == Filter::Mipmap && !texture.hasMipmaps()) {
    glGenerateMipmap(GL_TEXTURE_2D);
  }
}

void beginStraightAlpha(bool ignored) {
  (ignored ? glDisable : glEnable)(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, ignored ? GL_FALSE : GL_TRUE);
}

void endStraightAlpha() {
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace backlit::gfx
