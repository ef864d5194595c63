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
  struct Inks {
    vec4 color, skyColor, paper;
    bool onLight;

    bool operator==(const Inks&) const = default;
  };

  /// Works out the colour of every pair of tones, unless it is known.
  void mixInks(const Inks& inks, const gfx::Frame& frame);
  /// Moves the dissolve on, and the next plate with it. At 1 that takes the older one's place.
  void advanceTo(float progress, const gfx::Frame& frame);
  /// The share of a plate that a frame does. The pointer has `pulled` the light by so many plates.
  [[nodiscard]] float strideOf(float seconds, float pulled, float detail) const;
  [[nodiscard]] bool isGrowing() const;
  [[nodiscard]] int lastStage() const;

  PlateRenderer plateRenderer_;
  gfx::Program inkProgram_, printProgram_;
  /// Both finished plates, so that a pixel of the dissolve reads one texel.
  gfx::Target pair_{{.filter = gfx::Filter::Nearest}};
  gfx::Target inkTable_{{.filter = gfx::Filter::Nearest}};
  Inks inks_{};
  bool secondIsNewer_ = false;
  float progress_ = 0;
  bool dissolves_ = false;  ///< Otherwise the newer plate shows alone.
  bool isExact_ = false;    ///< What shows is a plate of exactly `lastLight_`.
  vec3 lastLight_{};
  double lastTime_ = 0;
  float pulledPerSecond_ = 0;
  int plates_ = 0;  ///< How many are finished, counted until the piece has grown in.
};

}  // namespace backlit::lattice
