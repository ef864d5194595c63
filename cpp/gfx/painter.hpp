// Draws lists that the CPU makes afresh for each frame, in the colours of a ramp.
#pragma once

#include "core/strokes.hpp"
#include "gfx/ramp.hpp"

namespace backlit::gfx {

/// A record is whole texels of floats, and common/paint.glsl knows their table as `records`.
class Painter {
 public:
  Painter(const char* vertexSource, const char* fragmentSource)
      : program_(vertexSource, fragmentSource) {}

  template <class Record>
  void drawQuads(const Frame& frame, const Ramp& ramp, const std::vector<Record>& records) {
    use(frame, ramp, records).drawQuads(int(records.size()));
  }

  /// GL's points cost a fraction of quads without a GPU. A device may limit them to 64 pixels, and
  /// may drop one whose middle is outside the target.
  template <class Record>
  void drawPoints(const Frame& frame, const Ramp& ramp, const std::vector<Record>& records) {
    if (!records.empty()) {
      use(frame, ramp, records)
          .set("targetSize", vec2(frame.pixels))
          .drawPoints(int(records.size()));
    }
  }

  void draw(const Frame& frame, const Ramp& ramp, const Strokes& strokes) {
    use(frame, ramp, strokes.knots()).drawQuads(int(strokes.knots().size()) / 2);
  }

 private:
  template <class Record>
  Program& use(const Frame& frame, const Ramp& ramp, const std::vector<Record>& records) {
    if (records.empty()) {
      return program_;
    }
    records_.uploadWide(records);
    return setRamp(program_.use(frame), ramp).set("records", records_);
  }

  Program program_;
  Table records_{Format::RGBA32F};
};

}  // namespace backlit::gfx
