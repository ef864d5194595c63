// Shows the lattice. Only the light moves, and slowly, so a frame merely dissolves from one
// finished plate to another, and does a slice of the work on the plate that comes after them.
#pragma once

#include "scenes/lattice/plate_renderer.hpp"

namespace backlit::lattice {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  [[nodiscard]] float pace(const Simulation& simulation, const Options& options) const;

 private:
  struct Plate : gfx::Target {
    Plate() : Target({.format = gfx::Format::RG8, .filter = gfx::Filter::Nearest}) {}
  };

  /// Moves the dissolve on, and the next plate with it. At 1 that takes the older one's place.
  void advanceTo(float progress, const gfx::Frame& frame);
  /// The share of a plate that a frame does. The pointer has `pulled` the light by so many plates.
  [[nodiscard]] float strideOf(float seconds, float pulled, float detail) const;
  [[nodiscard]] bool isGrowing() const;
  [[nodiscard]] int lastStage() const;

  PlateRenderer plateRenderer_;
  gfx::Program program_;
  Plate older_, newer_;
  float progress_ = 0;
  bool dissolves_ = false;  ///< Otherwise the newer plate shows alone.
  bool isExact_ = false;    ///< What shows is a plate of exactly `lastLight_`.
  vec3 lastLight_{};
  double lastTime_ = 0;
  float pulledPerSecond_ = 0;
  int plates_ = 0;  ///< How many are finished, counted until the piece has grown in.
};

}  // namespace backlit::lattice
