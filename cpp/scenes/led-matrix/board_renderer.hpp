// The automaton's cells, in two textures that swap each generation. It follows the simulation's
// count of generations and paints its strokes.
#pragma once

#include <optional>

#include "gfx/program.hpp"
#include "gfx/target.hpp"
#include "scenes/led-matrix/simulation.hpp"

namespace backlit::led_matrix {

class BoardRenderer {
 public:
  BoardRenderer();

  /// Runs the generations up to this one. A new board, or one that is far behind, starts from
  /// random cells a while earlier, so the work has a limit however late the time is.
  void catchUp(int64_t generation, const Simulation& simulation, const Options& options,
               const gfx::Frame& frame);
  /// Makes a program current, and sets the uniforms of shaders/led-matrix/board.glsl.
  gfx::Program& use(gfx::Program& program, const Simulation& simulation,
                    const gfx::Frame& frame) const;

 private:
  /// With the seed, all that an untouched board depends on.
  struct Recipe {
    ivec2 cells;
    Rule rule;
    float pitch, noise, decay;
    int64_t firstGeneration;

    bool operator==(const Recipe&) const = default;
  };

  void step(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  void paint(const Simulation& simulation, const gfx::Frame& frame);

  gfx::Program stepProgram_, strokeProgram_;
  gfx::Target current_{{.filter = gfx::Filter::Nearest}};
  gfx::Target next_{{.filter = gfx::Filter::Nearest}};
  std::optional<Recipe> recipe_;
  ivec2 known_{};  ///< How many cells `current_` holds.
  int64_t generation_ = 0;
  int64_t nextStroke_ = 0;
};

}  // namespace backlit::led_matrix
