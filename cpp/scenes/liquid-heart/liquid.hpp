// A liquid of particles inside the heart, by double density relaxation (Clavet, Beaudoin and
// Poulin, 2005). Each particle gathers from its neighbours and writes only to itself, so the state
// is the same on any number of threads. Lengths are those of the heart's equation, in its frame.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "scenes/liquid-heart/neighbors.hpp"

namespace backlit::liquid_heart {

/// A soft ball, or an endless rod, that drags the liquid along with it and makes it shine.
struct Paddle {
  vec3 center{};
  vec3 axis{};  ///< A unit vector for a rod, and zero for a ball.
  float radius = 1;
  vec3 velocity{};
  float grip = 0;   ///< The share of its velocity that liquid in its middle takes on in a step.
  float shine = 0;  ///< The share of full shine that it takes on.
};

struct Forces {
  vec3 gravity{};
  vec3 spin{};          ///< The heart's angular velocity.
  vec3 spinChange{};    ///< Its angular acceleration.
  float viscosity = 0;  ///< From 0 to 1.
  std::span<const Paddle> paddles;
};

class Liquid {
 public:
  /// The strongest gravity that particles this far apart can bear without being squashed.
  static float bearableGravity(float spacing, float stepSeconds);
  /// The spacing at which `count` particles take up `volume`, under a share of that gravity.
  static float spacingFor(float volume, int count, float load);

  /// Does nothing for a position outside the heart.
  void add(vec3 position, vec3 velocity, float shine);
  /// Thins or splits the particles evenly, so that the liquid keeps its shape and motion.
  void resample(int count, float spacing, Random& random);
  void step(const Forces& forces, float spacing, float seconds);

  [[nodiscard]] int count() const { return positions_.size(); }
  [[nodiscard]] const Points& positions() const { return positions_; }
  [[nodiscard]] const Points& velocities() const { return velocities_; }
  /// Where it was this long before the end of the last step, in which it moved in a straight line.
  [[nodiscard]] vec3 positionAt(int particle, float lookBack) const {
    return positions_[particle] - (velocities_[particle] * lookBack);
  }
  /// From 0 to 1. It is carried with the flow, and fades.
  [[nodiscard]] float shine(int particle) const { return shines_[particle]; }
  /// A number that stays with a particle while the arrays are reordered.
  [[nodiscard]] int identity(int particle) const { return identities_[particle]; }

 private:
  /// What the passes of one step share.
  struct Pass {
    float reach, seconds, viscosity;
    std::span<const int> order;
  };

  /// What a neighbour reads of a particle, in reaches and steps.
  struct Record {
    Float4 placeAndPressure, strideAndNearPressure;
  };

  void resize(int count);
  void predict(const Forces& forces, const Pass& pass, int begin, int end);
  void notePlaces(const Pass& pass, int begin, int end);
  void findPressures(const Pass& pass, int begin, int end);
  void relax(const Pass& pass, int begin, int end);

  Points positions_, velocities_;
  std::vector<float> shines_, sortedShines_;
  std::vector<int> identities_, sortedIdentities_;
  int nextIdentity_ = 0;
  Neighbors neighbors_;
  std::vector<Float4> places_;
  std::vector<Record> records_;
  /// For each group of four particles, to each neighbour in their lists. 1 for a particle itself.
  std::vector<std::array<Float4, NeighborLists::kMaxLength>> distances_;
};

}  // namespace backlit::liquid_heart
