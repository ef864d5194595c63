// Hands a shader the uniforms of common/inputs.glsl.
#pragma once

#include "gfx/frame.hpp"
#include "glsl/visitor.hpp"

namespace backlit::glsl {

template <class Program>
Program& setInputs(Program& program, const Visitor& visitor, const gfx::Frame& frame) {
  return program.set("iResolution", vec3(frame.pixels, 1))
      .set("iTime", float(frame.time))
      .set("iBackground", frame.background)
      .set("iPointer", vec2(visitor.pointer(frame.blend)))
      .set("iScroll", visitor.scroll());
}

}  // namespace backlit::glsl
