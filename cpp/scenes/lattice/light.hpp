// The one light: it swings slowly across the front of the piece, and the pointer draws it along.
#pragma once

#include "core/scene.hpp"
#include "scenes/lattice/choices.hpp"

namespace backlit::lattice {

class Light {
 public:
  void follow(const Step& step, vec2 box);

  /// The unit vector from the middle of the piece to the light.
  [[nodiscard]] vec3 direction(Side side, double time) const;

  void hash(Hash& hash) const {
    hash.add(aim_);
    hash.add(pull_);
  }

 private:
  vec2 aim_{};      ///< Where the pointer would have it: radians to the right, and up.
  float pull_ = 0;  ///< How far it gives way to that, from 0 to 1.
};

}  // namespace backlit::lattice
