// All that a site's shader is told of the visitor. What it simulates itself is on the GPU.
#pragma once

#include "glsl/visitor.hpp"
#include "scenes/shader/options.hpp"

namespace backlit::shader {

/// Places are from 0 to 1, with y up.
struct Mouse {
  vec2 place{};  ///< Where it was last seen, if it has been.
  bool seen = false;
  vec2 pressedAt{};
  int presses = 0;
  bool held = false;
};

class Simulation : public glsl::Visitor {
 public:
  void step(const Options& options, const Step& step) {
    Visitor::step(options, step);
    scroll_ += step.input.scroll();
    speed_ = std::max(stride(), std::abs(step.input.scroll())) / step.seconds;
    const Pointer& pointer = step.input.pointer();
    mouse_.held = pointer.active && pointer.held;
    if (pointer.active) {
      mouse_.place = place(pointer.position);
      mouse_.seen = true;
    }
    if (pointer.clicked) {
      mouse_.pressedAt = place(pointer.position);
      ++mouse_.presses;
    }
  }

  [[nodiscard]] const Mouse& mouse() const { return mouse_; }
  /// CSS pixels that the page has scrolled down while the scene played.
  [[nodiscard]] float scroll() const { return scroll_; }
  /// CSS pixels a second, of the eased pointer or of the page.
  [[nodiscard]] float speed() const { return speed_; }

 private:
  Mouse mouse_;
  float scroll_ = 0;
  float speed_ = 0;
};

}  // namespace backlit::shader
