// Draws a plate: the whole piece under one position of the light, with its shadows and its bloom.
// Red holds the tone of the lattices, and green that of the sky. The work can be spread over
// frames.
#pragma once

#include "gfx/glow.hpp"
#include "scenes/lattice/light_camera.hpp"
#include "scenes/lattice/simulation.hpp"

namespace backlit::lattice {

/// All that a plate depends on, apart from the light.
struct Subject {
  Piece piece;
  ivec2 pixels{};
  vec2 box{};
  float thickness = 0;
  float ambient = 0;
  float stars = 0;
  float bloom = 0;
  int shadowSize = 0;
  bool masked = false;

  bool operator==(const Subject&) const = default;
};

class PlateRenderer {
 public:
  PlateRenderer();

  /// Uploads the geometry and draws the sky, as far as they differ from the last subject's.
  void prepare(const Subject& subject, const gfx::Frame& frame);
  [[nodiscard]] const Subject& subject() const { return subject_; }

  /// Members from later stages than `lastStage` are left out, and so is debris. A rough plate has
  /// no shadows or bloom, so it need not wait for their shaders.
  void begin(vec3 lightDirection, int lastStage, bool isRough = false);
  /// Carries the work on until this share of it is done. At 1, and not before, the plate is
  /// written to `plates`: to its red and green, or as the second to its blue and alpha.
  void drawUpTo(float share, gfx::Target& plates, bool isSecond, const gfx::Frame& frame);
  /// What a whole plate costs, in quads.
  [[nodiscard]] int work() const;

 private:
  void uploadLattices();
  void drawSkyPoints(const gfx::Frame& frame);
  void castShadows(int first, int end, const gfx::Frame& frame);
  void drawMembers(int first, int end, const gfx::Frame& frame);
  gfx::Program& use(gfx::Program& program, const gfx::Frame& frame);
  [[nodiscard]] int shards() const { return lastStage_ == kMaxStages ? shardCount_ : 0; }
  [[nodiscard]] int casters() const {
    return subject_.shadowSize > 0 && !isRough_ ? memberCount_ : 0;
  }

  gfx::Program pointProgram_, shadowProgram_, skyProgram_, memberProgram_, finishProgram_;
  gfx::GlowChain glow_;
  gfx::Table nodes_{gfx::Format::RGBA32F};
  gfx::Table members_{gfx::Format::RG32I};
  gfx::Table debris_{gfx::Format::RGBA32F};
  gfx::Table points_{gfx::Format::RGBA32F};
  /// The sky as it is lit from either side. Any other light is a mix of the two.
  gfx::Target sky_{{.format = gfx::Format::RG8, .filter = gfx::Filter::Nearest}};
  gfx::Target shadows_{{.format = gfx::Format::Depth16}};
  gfx::Target draft_{{.format = gfx::Format::RG8}};

  Subject subject_;
  int memberCount_ = 0;
  int shardCount_ = 0;
  vec2 depths_{};  ///< Of the farthest node and the nearest.
  LightCamera camera_;
  int lastStage_ = 0;
  bool isRough_ = false;
  int done_ = 0;
};

}  // namespace backlit::lattice
