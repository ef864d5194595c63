// The particles as a smooth field on a grid, for shaders to look into. Drawing then costs the same
// at any particle count, and shows no single particle.
#pragma once

#include <cstdint>
#include <vector>

#include "scenes/liquid-heart/liquid.hpp"

namespace backlit::liquid_heart {

class Field {
 public:
  /// The low byte of a texel in the midst of the liquid. It leaves room for a crush.
  static constexpr float kFull = 204;

  /// Shows the liquid as it was `lookBack` seconds before its last step ended. Each particle
  /// stands for `swelling` cubes of the side `spacing`.
  void build(const Liquid& liquid, float spacing, float swelling, float lookBack);

  [[nodiscard]] bool holds(vec3 point) const;
  /// At the texel nearest to a point that it holds: 1 in the midst of the liquid.
  [[nodiscard]] float fullnessNear(vec3 point) const;
  /// The same, blended between the texels round the point, as a shader reads it.
  [[nodiscard]] float fullnessAt(vec3 point) const;

  /// The low byte is how full the place is, and the high byte is its shine. Fullness is a share of
  /// the room inside the heart, so it does not fade towards the wall, and goes on a little past it.
  [[nodiscard]] const std::vector<uint16_t>& texels() const { return texels_; }
  [[nodiscard]] ivec3 size() const { return size_; }
  [[nodiscard]] float cell() const { return cell_; }
  /// The middle of the first texel.
  [[nodiscard]] vec3 corner() const { return corner_; }

 private:
  void fit(float spacing);
  void blur(std::vector<float>& values) const;

  float spacing_ = 0;
  float cell_ = 0;
  vec3 corner_{};
  ivec3 size_{};
  std::vector<float> weights_, shines_, perRoom_;
  std::vector<uint16_t> texels_;
};

}  // namespace backlit::liquid_heart
