// The whole state of a scene that is only a shader: where the visitor points.
#pragma once

#include "core/scene.hpp"

namespace backlit::glsl {

/// A scene names it as its own with `class Simulation : public glsl::Visitor {};`.
class Visitor {
 public:
  void configure(const auto& /*options*/, const World& world) { size_ = world.size; }

  void step(const auto& /*options*/, const Step& step) {
    const Pointer& pointer = step.input.pointer();
    const vec2 aim = pointer.active ? place(pointer.position) : kCenter;
    const float share = easing(step.seconds, kLagSeconds);
    before_ = eased_;
    eased_ = glm::mix(eased_, vec3(aim, pointer.active ? 1 : 0), share);
    // Left to shrink for ever, the gap would keep a resting scene from slowing down.
    if (glm::distance(eased_, before_) < kRestingGap) {
      before_ = eased_;
    }
  }

  void report(const Details& details) const {
    details.number("pointer.x", eased_.x);
    details.number("pointer.y", eased_.y);
  }
  void hash(Hash& hash) const { hash.add(eased_); }

  /// A place in the box, from 0 to 1 with y up, for CSS pixels with y down.
  [[nodiscard]] vec2 place(vec2 position) const {
    return glm::clamp(vec2(position.x, size_.y - position.y) / size_, 0.F, 1.F);
  }
  /// The eased `place` of the pointer, which rests at the centre. z eases to 1 while there is one.
  [[nodiscard]] vec3 pointer(float blend) const { return glm::mix(before_, eased_, blend); }
  /// The CSS pixels that it moved in the last step.
  [[nodiscard]] float stride() const { return glm::length(vec2(eased_ - before_) * size_); }

 private:
  static constexpr vec2 kCenter{0.5F};
  static constexpr float kLagSeconds = 0.35F;
  static constexpr float kRestingGap = 1e-5F;

  vec2 size_{1};
  vec3 eased_{kCenter, 0};
  vec3 before_ = eased_;
};

}  // namespace backlit::glsl
