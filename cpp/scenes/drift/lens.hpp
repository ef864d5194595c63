// Turns the particles into what is seen of them: discs that grow and dim out of focus, halos, and
// trails.
#pragma once

#include <array>
#include <vector>

#include "scenes/drift/lighting.hpp"

namespace backlit::drift {

/// A disc or a halo, as two texels for shaders/drift/mote.vert. Lengths are CSS pixels.
struct Mote {
  vec2 place;
  float radius;
  float feather;  ///< How far its edge takes to fade.
  float tone, strength;
  float hollow;  ///< How much dimmer its middle is than its rim.
  float halo;    ///< 1 for a halo, and 0 for a disc.
};

/// Four particles, in CSS pixels from the middle of the box.
struct Seen {
  Float4 x, y, near;
};

class Lens {
 public:
  void look(const Simulation& simulation, double time, float blend, float pixelRatio = 1);

  [[nodiscard]] const std::vector<Mote>& motes() const { return motes_; }
  /// The discs that are small and inside the box, which `motes` leaves out.
  [[nodiscard]] const std::vector<Mote>& specks() const { return specks_; }
  [[nodiscard]] const Strokes& trails() const { return trails_; }
  [[nodiscard]] const Strokes& haze() const { return haze_; }

 private:
  static constexpr int kBatch = 128;
  static constexpr int kMostPieces = 9;

  /// Where a batch of particles were at one moment: in the field, and then in the box.
  struct Places {
    std::array<float, kBatch> x, y;
  };

  /// How four particles look.
  struct Looks {
    Float4 radius, blur, tone, strength, halo;
    Float4 reach;  ///< Of the halo and the blur together.
  };

  [[nodiscard]] int moments() const { return pieces_ > 0 ? pieces_ + 2 : 1; }
  void tracePaths(const Simulation& simulation, int begin, int count);
  /// `shown` falls to 0 at the field's edge.
  [[nodiscard]] Looks looksOf(const Character& character, const Lighting& lighting,
                              const Seen& seen, Float4 trait, Float4 shown) const;
  void addBatch(const Simulation& simulation, const Lighting& lighting, int begin, int count);
  void addMote(vec2 place, const Looks& looks, int lane, const Character& character);
  void addTrail(int index, const Looks& looks, const Character& character);
  void limitOverdraw();

  std::vector<Mote> motes_, specks_;
  Strokes trails_, haze_;
  /// The present, and then back along the trails.
  std::array<Places, kMostPieces + 2> path_{};
  vec2 box_{};
  float largestSpeck_ = 0;
  int pieces_ = 0;
  float pieceSeconds_ = 0;
  float blend_ = 1;
  float twinkleTurn_ = 0;
};

}  // namespace backlit::drift
