// Textures: pictures to sample, and tables of records for vertex shaders to fetch.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/options.hpp"
#include "gfx/gl.hpp"

namespace backlit::gfx {

/// WebGL2's sized formats, in its own words. Not every device can filter or blend the 32-bit ones.
/// `Fine` holds faint light and can be drawn to: half floats, or on a device that cannot draw to
/// them, sRGB bytes, whose steps are finest near black. Only values up to 1 are safe in it.
/// `Depth16` is a shadow map: a `Target` of it has depth alone, and a sampler2DShadow reads it.
enum class Format : uint8_t { RG8, RGBA8, Fine, RGBA32F, R32I, RG32I, RGBA32UI, Depth16 };
enum class Filter : uint8_t { Nearest, Linear, Mipmap };

/// `RGBA32F` where the device can draw to it and filter it, and else `Fine`.
Format finestFormat();

/// Of the texture that is bound to that GL target.
void setFilter(unsigned target, Filter filter);

/// No program samples this unit.
inline constexpr int kEditUnit = 15;

struct TextureSpec {
  Format format = Format::RGBA8;
  Filter filter = Filter::Linear;
};

class Texture {
 public:
  explicit Texture(const TextureSpec& spec = {});

  /// Returns whether the size changed, which clears the contents.
  bool resize(ivec2 size);
  /// Replaces a rectangle with tightly packed texels.
  void write(ivec2 corner, ivec2 size, const void* texels);
  /// Takes the size and the pixels of a bitmap: RGBA8, premultiplied, with its top row at v = 0.
  void upload(const Bitmap& bitmap);
  /// Takes a rectangle of the surface that is being drawn to. It keeps its place in the texture.
  void copyFromSurface(ivec2 corner, ivec2 size);

  void bind(int unit) const;
  [[nodiscard]] ivec2 size() const { return size_; }
  [[nodiscard]] bool hasMipmaps() const { return spec_.filter == Filter::Mipmap; }
  [[nodiscard]] bool holdsDepth() const { return spec_.format == Format::Depth16; }
  [[nodiscard]] unsigned name() const { return handle_.name(); }

 private:
  /// Binds to a unit that no program samples, so that an edit never disturbs a draw.
  void bindToEdit() const;

  Handle<deleteTexture> handle_;
  TextureSpec spec_;
  ivec2 size_{};
};

/// An array on the GPU, one texel a record. Shaders read it with `fetch`, from common/quad.glsl.
class Table {
 public:
  explicit Table(Format format) : texture_({.format = format, .filter = Filter::Nearest}) {}

  /// The record must be the size of one texel. The table grows to fit, and never shrinks.
  template <class Record>
  void upload(std::span<const Record> records) {
    upload(records.data(), int(records.size()), sizeof(Record));
  }

  /// For records that are several texels of floats each.
  template <class Record>
  void uploadWide(const std::vector<Record>& records) {
    static_assert(sizeof(Record) % sizeof(vec4) == 0);
    upload(records.data(), int(records.size() * sizeof(Record) / sizeof(vec4)), sizeof(vec4));
  }

  [[nodiscard]] const Texture& texture() const { return texture_; }

 private:
  void upload(const void* records, int count, int recordBytes);

  Texture texture_;
};

}  // namespace backlit::gfx
