#include "scenes/led-matrix/board_renderer.hpp"

#include <algorithm>

#include "led-matrix/shaders.hpp"

namespace backlit::led_matrix {
namespace {

/// Random cells have settled into the rule's own texture by this many generations.
constexpr int kWarmUpGenerations = 20;
/// A replay starts at a multiple of an era, so that stills of nearby times show the same cells.
constexpr int kLongestEra = 128;
constexpr int kCellsPerEra = 400'000;
/// The tide repeats after this many generations: see shaders/led-matrix/board.glsl.
constexpr int64_t kTidePeriod = 1 << 17;

}  // namespace

BoardRenderer::BoardRenderer()
    : stepProgram_(shaders::step_frag),
      strokeProgram_(shaders::stroke_vert, shaders::stroke_frag) {}

void BoardRenderer::catchUp(int64_t generation, const Simulation& simulation,
                            const Options& options, const gfx::Frame& frame) {
  const ivec2 cells = simulation.grid().cells;
  const int era = std::clamp(kCellsPerEra / (cells.x * cells.y), 1, kLongestEra);
  const Recipe recipe{.cells = cells,
                      .rule = simulation.rule(),
                      .pitch = simulation.grid().pitch,
                      .noise = options.noise,
                      .decay = options.decay,
                      .firstGeneration = (generation / era * era) - kWarmUpGenerations};
  const bool keeps = simulation.playing() ? recipe_ && generation - generation_ <= kLongestEra
                                          : recipe_ == recipe && generation >= generation_;
  if (!keeps) {
    recipe_ = recipe;
    known_ = {};
    generation_ = recipe.firstGeneration;
    nextStroke_ = 0;
  }
  while (generation_ < generation) {
    step(simulation, options, frame);
    paint(simulation, frame);
  }
  paint(simulation, frame);
}

gfx::Program& BoardRenderer::use(gfx::Program& program, const Simulation& simulation,
                                 const gfx::Frame& frame) const {
  return program.use(frame)
      .set("board", current_.texture())
      .set("known", vec2(known_))
      .set("cells", vec2(simulation.grid().cells))
      .set("pitch", simulation.grid().pitch)
      .set("seed", int(frame.seed >> 33))
      .set("generation", int(generation_ & (kTidePeriod - 1)));
}

void BoardRenderer::step(const Simulation& simulation, const Options& options,
                         const gfx::Frame& frame) {
  next_.resize(simulation.grid().cells);
  next_.bind();
  use(stepProgram_, simulation, frame)
      .set("born", simulation.rule().born)
      .set("survives", simulation.rule().survives)
      .set("noise", options.noise)
      .set("decay", options.decay)
      .drawFullSurface();
  std::swap(current_, next_);
  known_ = current_.size();
  ++generation_;
}

void BoardRenderer::paint(const Simulation& simulation, const gfx::Frame& frame) {
  nextStroke_ = std::max(nextStroke_, simulation.strokeCount() - Simulation::kKeptStrokes);
  for (; nextStroke_ < simulation.strokeCount(); ++nextStroke_) {
    const Stroke& stroke = simulation.stroke(nextStroke_);
    if (stroke.generation > generation_) {
      return;
    }
    if (stroke.generation > recipe_->firstGeneration) {
      current_.bind();
      strokeProgram_.use(frame)
          .set("cells", vec2(known_))
          .set("ends", vec4(stroke.from, stroke.to))
          .set("radius", stroke.radius)
          .drawQuads(1);
    }
  }
}

}  // namespace backlit::led_matrix
