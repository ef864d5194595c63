// Draws lists that the CPU makes afresh for each frame, in the colours of a ramp.
#pragma once

#include "core/strokes.hpp"
#include "gfx/ramp.hpp"

namespace backlit::gfx {

/// A quad for each run of `texels` in a table, which common/paint.glsl knows as `records`.
class QuadPainter {
 public:
  QuadPainter(const char* vertexSource, const char* fragmentSource)
      : program_(vertexSource, fragmentSource) {}

  void draw(const Frame& frame, const Ramp& ramp, std::span<const vec4> records, int texels) {
    if (records.empty()) {
      return;
    }
    records_.upload(records);
    setRamp(program_.use(frame), ramp)
        .set("records", records_)
        .drawQuads(int(records.size()) / texels);
  }

  void draw(const Frame& frame, const Ramp& ramp, const Strokes& strokes) {
    const auto* texels = reinterpret_cast<const vec4*>(strokes.knots().data());
    draw(frame, ramp, {texels, 2 * strokes.knots().size()}, 4);
  }

 private:
  Program program_;
  Table records_{Format::RGBA32F};
};

}  // namespace backlit::gfx
