#include "gfx/texture.hpp"

#include <GLES3/gl3.h>

#include <array>
#include <cstddef>

namespace backlit::gfx {
namespace {

/// Every device allows this width. common/quad.glsl has the same number.
constexpr int kTableWidth = 2048;

struct Layout {
  uint16_t internalFormat, format, type;
};

const Layout& layoutOf(Format format) {
  static constexpr auto kLayouts = std::to_array<Layout>({
      {GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
      {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
      {GL_RGBA32F, GL_RGBA, GL_FLOAT},
      {GL_R32I, GL_RED_INTEGER, GL_INT},
      {GL_RG32I, GL_RG_INTEGER, GL_INT},
      {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
      {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT},
  });
  static constexpr Layout kSrgb{GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};
  return format == Format::Fine && !enableHalfFloatTargets() ? kSrgb : kLayouts[size_t(format)];
}

}  // namespace

Format finestFormat() {
  return enableFloatTargets() ? Format::RGBA32F : Format::Fine;
}

void setFilter(unsigned target, Filter filter) {
  const GLint near = filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
  const GLint far = filter == Filter::Mipmap ? GL_LINEAR_MIPMAP_LINEAR : near;
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, near);
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, far);
}

Texture::Texture(const TextureSpec& spec) : spec_(spec) {
  GLuint name = 0;
  glGenTextures(1, &name);
  handle_ = Handle<deleteTexture>(name);
  bindToEdit();
  setFilter(GL_TEXTURE_2D, spec.filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  if (holdsDepth()) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }
}

bool Texture::resize(ivec2 size) {
  if (size == size_) {
    return false;
  }
  size_ = size;
  const Layout& layout = layoutOf(spec_.format);
  bindToEdit();
  glTexImage2D(GL_TEXTURE_2D, 0, layout.internalFormat, size.x, size.y, 0, layout.format,
               layout.type, nullptr);
  return true;
}

// NOLINTBEGIN(readability-make-member-function-const): these change what the texture holds.
void Texture::write(ivec2 corner, ivec2 size, const void* texels) {
  const Layout& layout = layoutOf(spec_.format);
  bindToEdit();
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, layout.format, layout.type,
                  texels);
}

void Texture::copyFromSurface(ivec2 corner, ivec2 size) {
  bindToEdit();
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, corner.x, corner.y, size.x, size.y);
}
// NOLINTEND(readability-make-member-function-const)

void Texture::upload(const Bitmap& bitmap) {
  size_ = bitmap.size;
  bindToEdit();
  uploadBitmap(bitmap.name);
  if (hasMipmaps()) {
    glGenerateMipmap(GL_TEXTURE_2D);
  }
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, name());
}

void Texture::bindToEdit() const {
  bind(kEditUnit);
}

void Table::upload(const void* records, int count, int recordBytes) {
  const int fullRows = count / kTableWidth;
  const int rest = count % kTableWidth;
  if (fullRows >= texture_.size().y) {
    texture_.resize({kTableWidth, fullRows + (fullRows / 8) + 1});
  }
  if (fullRows > 0) {
    texture_.write({0, 0}, {kTableWidth, fullRows}, records);
  }
  if (rest > 0) {
    const auto* bytes = static_cast<const std::byte*>(records);
    texture_.write({0, fullRows}, {rest, 1}, bytes + (ptrdiff_t(count - rest) * recordBytes));
  }
}

}  // namespace backlit::gfx
