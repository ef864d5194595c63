#include "scenes/fluid/renderer.hpp"

#include <algorithm>

#include "core/own_ramp.hpp"
#include "fluid/shaders.hpp"
#include "gfx/ramp.hpp"

namespace backlit::fluid {
namespace {

/// The CSS pixels that one of the picture's may span: at full detail, and at any.
constexpr float kTexel = 0.75F;
constexpr float kWidestTexel = 2;
/// A texel of the dye spans this many of the screen's pixels, within a limit for each cell.
constexpr float kDyePixels = 1.8F;
constexpr float kMostDyePerCell = 10;
constexpr float kLongestDye = 4096;
/// The same for a smoothed leg, in the picture's pixels.
constexpr float kLegPixels = 6;
constexpr int kMostLegPerCell = 4;
/// Fine enough to be read with no filter.
constexpr ivec2 kTones{128, 256};
/// Folds for each halving of the ink.
constexpr float kFolds = 0.95F;
/// See shaders/fluid/ink.frag.
constexpr float kCrossing = 0.3F;
/// Leaves room for a headline.
constexpr float kThinned = 0.7F;

}  // namespace

Renderer::Renderer()
    : smoothProgram_(shaders::smooth_frag),
      carryProgram_(shaders::carry_frag),
      tonesProgram_(shaders::tones_frag),
      inkProgram_(shaders::ink_vert, shaders::ink_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  catchUp(simulation, frame);
  mixTones(options, frame);
  const Tank& tank = simulation.tank();
  use(inkProgram_, simulation, frame);
  frame.begin();
  gfx::setBlend(gfx::Blend::Replace);
  const float folds = kFolds * std::max(float(options.veils), 1.F);
  inkProgram_.set("tones", tones_.texture())
      .set("shown", tank.box / vec2(tank.cells))
      .set("folds", folds)
      .set("shifts", wrapped(simulation.faded() * folds * (1 - kCrossing), 1) + vec2(0, 0.5F))
      .set("thinned", options.form == Form::Marble || frame.masked ? 0 : kThinned)
      .set("veils", std::min(float(options.veils), 1.F))
      .drawFullSurface();
}

finish::Softness Renderer::softness(const Options& /*options*/, const gfx::Frame& frame) {
  return {.texel = std::min(kTexel / frame.detail, kWidestTexel)};
}

float Renderer::pace(const Simulation& simulation, const Options& /*options*/) {
  return paceOfMotion(simulation.speed() * simulation.tank().cellPixels);
}

void Renderer::catchUp(const Simulation& simulation, const gfx::Frame& frame) {
  const Tank& tank = simulation.tank();
  const float perCell = std::min({tank.cellPixels * frame.screenRatio / kDyePixels, kMostDyePerCell,
                                  kLongestDye / float(std::max(tank.cells.x, tank.cells.y))});
  const ivec2 texels = vec2(tank.cells) * std::max(perCell, 2.F);
  const int64_t leg = simulation.trail().leg();
  const int64_t oldest = std::max<int64_t>(leg - Trail::kKeptLegs, 0);
  // What has played is never replaced before the visitor's eyes. A still starts afresh, so that it
  // is the same however it was reached.
  played_ |= !frame.still;
  if (filling_ != simulation.filling() || dyeLeg_ < oldest ||
      (!played_ && (dyeLeg_ != leg || dye_.size() != texels))) {
    filling_ = simulation.filling();
    dyeLeg_ = oldest;
    dye_.resize(texels);
    dye_.bind();
    gfx::clear({});
  }
  for (; dyeLeg_ < leg; ++dyeLeg_) {
    nextDye_.resize(texels);
    use(carryProgram_, simulation, frame);
    nextDye_.bind();
    carryProgram_.drawFullSurface();
    std::swap(dye_, nextDye_);
  }
}

gfx::Program& Renderer::use(gfx::Program& program, const Simulation& simulation,
                            const gfx::Frame& frame) {
  const ivec2 cells = simulation.tank().cells;
  if (cellTexture_.resize(cells)) {
    cells_ = std::vector<vec4>(size_t(cells.x) * cells.y);
  }
  const float faded = simulation.trail().read(dyeLeg_, frame.blend, cells_);
  cellTexture_.write({}, cells, cells_.data());
  const float cellPixels = simulation.tank().cellPixels * frame.pixelRatio();
  leg_.resize(cells * std::min(int(cellPixels / kLegPixels) + 1, kMostLegPerCell));
  leg_.bind();
  smoothProgram_.use(frame).set("cells", cellTexture_).drawFullSurface();
  return program.use(frame)
      .set("leg", leg_.texture())
      .set("dye", dye_.texture())
      .set("cell", 1.F / vec2(cells))
      .set("left", halved(faded));
}

void Renderer::mixTones(const Options& options, const gfx::Frame& frame) {
  const std::array inks{options.color.value, options.color2.value, options.color3.value};
  Hash hash;
  hash.add(options.ramp.stops);
  hash.add(inks);
  hash.add(frame.paper);
  hash.add(frame.onLight);
  if (std::exchange(tonesHash_, hash.value()) == hash.value()) {
    return;
  }
  tones_.resize(kTones);
  tones_.bind();
  gfx::setRamp(tonesProgram_.use(frame), rampOr(options.ramp, inks))
      .set("paper", frame.paper)
      .drawFullSurface();
}

}  // namespace backlit::fluid
