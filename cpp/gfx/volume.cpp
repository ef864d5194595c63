#include "gfx/volume.hpp"

#include <GLES3/gl3.h>

#include "gfx/texture.hpp"

namespace backlit::gfx {

Volume::Volume() {
  GLuint name = 0;
  glGenTextures(1, &name);
  handle_ = Handle<deleteTexture>(name);
  bind(kEditUnit);
  glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTexParameteri(GL_TEXTURE_3D, axis, GL_CLAMP_TO_EDGE);
  }
}

void Volume::upload(ivec3 size, const uint16_t* texels) {
  bind(kEditUnit);
  if (std::exchange(size_, size) != size) {
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RG8, size.x, size.y, size.z, 0, GL_RG, GL_UNSIGNED_BYTE,
                 nullptr);
  }
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, size.x, size.y, size.z, GL_RG, GL_UNSIGNED_BYTE,
                  texels);
}

void Volume::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_3D, handle_.name());
}

}  // namespace backlit::gfx
