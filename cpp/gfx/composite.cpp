#include "gfx/composite.hpp"

#include <GLES3/gl3.h>

#include "common/shaders.hpp"
#include "gfx/target.hpp"

namespace backlit::gfx {

Composite::Cutting::Cutting()
    : cut(shaders::region_vert, shaders::mask_frag),
      outline(shaders::region_vert, shaders::outline_frag) {}

Composite::Calming::Calming() : program(shaders::region_vert, shaders::calm_frag) {}

void Composite::cut(const Frame& frame, const Mask& mask) {
  Cutting& pass = cutting_ ? *cutting_ : cutting_.emplace();
  if (std::exchange(pass.revision, mask.bitmap.revision) != mask.bitmap.revision) {
    pass.shapes.upload(mask.bitmap);
  }
  const auto drawWith = [&](Program& program) {
    program.use(frame)
        .set("region", vec4(mask.low, mask.high))
        .set("shapes", pass.shapes)
        .set("outline", mask.outline)
        .drawFullSurface();
  };

  // The blend alone mixes the picture back to the background, so it need not be copied.
  frame.bind();
  const vec4 background = frame.background;
  glBlendColor(background.r, background.g, background.b, background.a);
  glBlendFunc(GL_CONSTANT_COLOR, GL_ONE_MINUS_SRC_ALPHA);
  drawWith(pass.cut);
  if (mask.outline.a > 0) {
    setBlend(Blend::Over);
    drawWith(pass.outline);
  }
}

void Composite::calm(const Frame& frame, const ContrastMap& map, int revision) {
  Calming& pass = calming_ ? *calming_ : calming_.emplace();
  if (std::exchange(pass.revision, revision) != revision) {
    pass.limits.resize(map.cells());
    pass.limits.write({0, 0}, map.cells(), map.limits().data());
  }
  Frame region = frame;
  region.shown = frame.pixelsOf(map.low(), map.high());
  region.bind();
  pass.picture.resize(frame.pixels);
  pass.picture.copyFromSurface(region.shown.corner, region.shown.size);
  setBlend(Blend::Replace);
  pass.program.use(frame)
      .set("region", vec4(map.low(), map.high()))
      .set("picture", pass.picture)
      .set("limits", pass.limits)
      .set("backgroundLuminance", luminance(frame.background))
      .drawFullSurface();
}

}  // namespace backlit::gfx
