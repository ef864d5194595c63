// A shader program, its uniforms, and the two ways to draw with it. No draw has vertex attributes:
// a vertex shader works out its place from gl_VertexID.
#pragma once

#include <array>

#include "core/check.hpp"
#include "gfx/frame.hpp"
#include "gfx/texture.hpp"
#include "gfx/volume.hpp"

namespace backlit::gfx {

/// Text that can never change or go away, such as a literal, so that its address can stand for it.
/// Anything else does not compile.
class UniformName {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): a literal is a name.
  consteval UniformName(const char* text) : text_(text) {
    check(*text != 0);  // Only constant text can be read while compiling.
  }

  [[nodiscard]] const char* text() const { return text_; }

 private:
  const char* text_;
};

/// Calls chain: `program.use(frame).set("color", color).drawQuads(count)`.
class Program {
 public:
  /// Sources come from the generated "shaders.hpp". common/prelude.glsl is put in front of both.
  Program(const char* vertexSource, const char* fragmentSource);
  /// A program for `drawFullSurface`. Its fragment shader gets `in vec2 uv`, from 0 to 1 with y up.
  explicit Program(const char* fragmentSource);

  /// Makes this the current program, and sets the uniforms of common/prelude.glsl.
  Program& use(const Frame& frame);

  Program& set(UniformName name, int value);
  Program& set(UniformName name, float value);
  Program& set(UniformName name, vec2 value);
  Program& set(UniformName name, vec3 value);
  Program& set(UniformName name, vec4 value);
  Program& set(UniformName name, const Texture& texture);
  Program& set(UniformName name, const Volume& volume);
  Program& set(UniformName name, const Table& table) { return set(name, table.texture()); }
  Program& set(UniformName name, const Number& option) { return set(name, float(option)); }
  Program& set(UniformName name, const Color& option) { return set(name, option.value); }

  /// Draws indexed quads; see common/quad.glsl. Instancing costs several times as much without a
  /// GPU.
  void drawQuads(int count);
  void drawFullSurface();
  void drawPoints(int count);

 private:
  static constexpr int kMaxUniforms = 64;

  struct Uniform {
    const char* name;
    int location;
  };

  int locate(UniformName name);

  Handle<deleteProgram> handle_;
  /// Those that have been looked up, and then empty ones.
  std::array<Uniform, kMaxUniforms> uniforms_{};
  int nextUnit_ = 0;
  Handle<deleteBuffer> indices_;
  int quadCapacity_ = 0;
};

}  // namespace backlit::gfx
