// GL for shaders that are not ours. They may not compile, their uniforms have whatever type their
// author gave them, and they sample in ways that our own never do.
#pragma once

#include <string>
#include <string_view>

#include "gfx/texture.hpp"

namespace backlit::gfx {

class ForeignProgram {
 public:
  /// Starts to compile, in place of any earlier sources. The vertex shader's one attribute gets the
  /// corners of the surface, from 0 to 1, since GLSL ES 1.00 has no gl_VertexID.
  void compile(const std::string& vertexSource, const std::string& fragmentSource);
  [[nodiscard]] bool exists() const { return handle_.name() != 0; }
  /// Hands JavaScript the compiler's `log` if the program did not link. It waits for the compiler.
  void reportLog() const;

  void use() const;
  /// The name must stay where it is while the program lasts. The uniform takes as much of the value
  /// as it has room for. Returns whether the program uses it.
  static bool give(std::string_view name, vec4 value, int element = -1);
  /// As `Program::set`.
  template <class Value>
  ForeignProgram& set(const char* name, Value value) {
    vec4 whole{};
    __builtin_memcpy(&whole, &value, sizeof value);
    give(name, whole);
    return *this;
  }
  void drawFullSurface() const;

 private:
  Handle<deleteProgram> handle_;
  Handle<deleteBuffer> corners_;
};

enum class Shape : uint8_t { Flat, Volume, Cube };

/// An RGBA8 texture of any shape, with mipmaps.
class ForeignTexture {
 public:
  /// A cube has six layers.
  void upload(Shape shape, ivec3 size, const uint32_t* texels);
  void bind(int unit, Filter filter, bool repeats) const;
  [[nodiscard]] ivec3 size() const { return size_; }

 private:
  Handle<deleteTexture> handle_;
  Shape shape_{};
  ivec3 size_{};
};

/// Binds a texture to be sampled in this way, and brings its mipmaps up to date if that needs them.
void bindSampled(const Texture& texture, int unit, Filter filter, bool repeats);

/// Full floats where the device can draw to them and filter them.
Format finestFormat();

/// Until `endStraightAlpha`, a fragment's alpha is straight, or else it is ignored and the
/// surface keeps its own.
void beginStraightAlpha(bool ignored);
void endStraightAlpha();

/// As Shadertoy's `iDate`: year, month from 0, day, and seconds since local midnight. In foreign.js.
extern "C" void readDate(vec4* date);

}  // namespace backlit::gfx
