// The wireframe solids: their lives, the forces between them, and their collisions.
#pragma once

#include <array>
#include <span>

#include "core/near_pairs.hpp"
#include "scenes/cyberscape/bursts.hpp"
#include "scenes/cyberscape/polyhedra.hpp"

namespace backlit::cyberscape {

struct Solid {
  static constexpr float kFadeSeconds = 1.4F;
  static constexpr float kExcitedSpin = 16;

  vec3 position{}, velocity{};
  vec3 angles{}, spin{};  ///< Radians about each axis, and radians a step.
  float radius = 1;
  float hue = 0, hueRate = 0;  ///< A place in the palette from 0 to 1, and its change in a step.
  float age = 0, life = 0;     ///< In seconds. A solid with a negative age has yet to come.
  float excitement = 0;        ///< 1 after a click or a knock, and then dying away.
  uint32_t touching = 0;       ///< Bit n is set while it touches solid n.
  Kind kind = kCube;
  bool shattered = false;  ///< Its life ended early, and its shards are flying.

  [[nodiscard]] bool isAlive() const { return age > 0 && age <= life; }
  /// From 0 to 1, as it fades in and out.
  [[nodiscard]] float presence() const {
    return std::clamp(std::min(age, life - age) / kFadeSeconds, 0.F, 1.F);
  }
  /// Of the ball that it collides as: between its faces and its corners, at the size it is seen.
  [[nodiscard]] float reach() const { return 0.85F * radius * scaleAt(position.z); }
  /// The change of its angles in a step.
  [[nodiscard]] vec3 turning() const { return spin * (1 + (kExcitedSpin * excitement)); }
  [[nodiscard]] float mass() const { return radius * radius; }
};

/// An elastic collision of two balls. Returns how fast they were closing, or 0 if they were not.
float bounce(Solid& first, Solid& second);

struct SolidsSpec {
  vec2 size{1};
  int count = 0;
  float radius = 1;
};

class Solids {
 public:
  explicit Solids(uint64_t seed = 0);

  /// Keeps the solids that it has, moved in proportion, and adds or removes the difference.
  void configure(const SolidsSpec& spec);
  /// A hard hit adds to `bursts`.
  void step(float attraction, Bursts& bursts);
  /// Sets them all spinning, the near ones most.
  void excite(vec2 place);
  void accelerate(int solid, vec3 change) { all_[solid].velocity += change; }
  /// Now and then, a solid that is to shed a mote in this step. Otherwise null.
  const Solid* shedder();

  [[nodiscard]] std::span<const Solid> all() const { return {all_.data(), size_t(spec_.count)}; }
  /// Solids this near each other attract, link and blend their colours.
  [[nodiscard]] float neighborhood() const;
  [[nodiscard]] int collisions() const { return collisions_; }

  /// Calls `visit(first, second)` with the indices of each two living solids in a neighbourhood.
  template <class Visit>
  void forEachPair(const Visit& visit) const {
    for (const Pair pair : near_.pairs()) {
      const int first = order_[pair.first];
      const int second = order_[pair.second];
      if (all_[first].isAlive() && all_[second].isAlive()) {
        visit(first, second);
      }
    }
  }

 private:
  Solid newborn();
  vec2 emptiestPlace();
  void move(Solid& solid) const;
  void search();
  void influence(Solid& solid, const Solid& other, float attraction) const;
  static void collide(Solid& first, Solid& second, Bursts& bursts);

  SolidsSpec spec_;
  Random random_;
  std::array<Solid, kMaxSolids> all_{};
  int births_;  ///< From a random start. It deals out kinds and hues in turn.
  int collisions_ = 0;
  Points sorted_;
  std::array<int, kMaxSolids> order_{};
  NearPairs near_;
};

}  // namespace backlit::cyberscape
