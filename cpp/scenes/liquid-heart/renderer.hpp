// Draws the heart: a halo, the liquid in either finish, the glass, and then drops and sparkles.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gfx/program.hpp"
#include "gfx/target.hpp"
#include "scenes/liquid-heart/shell.hpp"
#include "scenes/liquid-heart/simulation.hpp"

namespace backlit::liquid_heart {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& options);

 private:
  /// What only the glow finish needs.
  struct Lights {
    Lights();
    gfx::Program blobProgram, program;
    gfx::Target sum{{.format = gfx::Format::Fine}};
    gfx::Table blobTable{gfx::Format::RGBA32F};
    std::vector<vec4> blobs;
  };

  void uploadSpecks(const Simulation& simulation, const Options& options, float lookBack);
  void uploadPanes(const Layout& layout, const Pose& pose, bool glows, const gfx::Frame& frame);
  void addUpLights(const Simulation& simulation, const Camera& camera, float lookBack,
                   const gfx::Frame& frame);

  gfx::Program haloProgram_, speckProgram_;
  /// For each `Sight`.
  std::array<gfx::Program, int(Sight::Count)> paneProgram_;
  std::optional<Lights> lights_;
  Field field_;
  Shell shell_;
  gfx::Volume volume_;
  gfx::Table cornerTable_{gfx::Format::RGBA32F}, speckTable_{gfx::Format::RGBA32F};
  gfx::Table paneTable_{gfx::Format::RGBA32F};
  std::vector<vec4> specks_, panes_;
  /// Where each heart's panes of each sight begin, and then where the last ones end.
  std::vector<int> paneStarts_;
};

}  // namespace backlit::liquid_heart
