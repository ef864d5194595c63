// What the visitor is doing, as a simulation step sees it. Positions are CSS pixels from the top
// left corner of the box, with y down.
#pragma once

#include <array>

#include "core/math.hpp"

namespace backlit {

/// The mouse, or one finger, while it is over the box.
struct Pointer {
  bool active = false;
  bool clicked = false;  ///< True for one step, after a button or finger went down.
  bool held = false;     ///< It is still down.
  vec2 position{};
  vec2 previous{};  ///< Where the last step saw it. The two together are an unbroken stroke.

  /// From -1 to 1 across a box of this size, with y down.
  [[nodiscard]] vec2 across(vec2 size) const {
    return glm::clamp((2.F * position / size) - 1.F, -1.F, 1.F);
  }
};

class Input {
 public:
  static constexpr int kMaxPointers = 8;
  enum class Event : unsigned char { Move, Press, Leave, Drag };

  [[nodiscard]] const std::array<Pointer, kMaxPointers>& pointers() const { return pointers_; }

  /// The first active pointer, or else an inactive one.
  [[nodiscard]] const Pointer& pointer() const {
    for (const Pointer& pointer : pointers_) {
      if (pointer.active) {
        return pointer;
      }
    }
    return pointers_[0];
  }

  /// How far the page has scrolled down since the last step, in CSS pixels.
  [[nodiscard]] float scroll() const { return scroll_; }

  void point(int slot, Event event, vec2 position) {
    Pointer& pointer = pointers_[slot];
    if (event == Event::Leave) {
      leaving_[slot] = true;
      return;
    }
    if (!pointer.active || leaving_[slot]) {
      pointer.previous = position;
    }
    leaving_[slot] = false;
    pointer.active = true;
    pointer.clicked |= event == Event::Press;
    pointer.held = event != Event::Move;
    pointer.position = position;
  }

  void addScroll(float pixels) { scroll_ += pixels; }

  /// A pointer leaves only here, so that even a tap between two steps is seen by one of them.
  void finishStep() {
    for (int slot = 0; slot < kMaxPointers; ++slot) {
      Pointer& pointer = pointers_[slot];
      pointer.active &= !leaving_[slot];
      pointer.clicked = false;
      pointer.previous = pointer.position;
    }
    scroll_ = 0;
  }

 private:
  std::array<Pointer, kMaxPointers> pointers_{};
  std::array<bool, kMaxPointers> leaving_{};
  float scroll_ = 0;
};

}  // namespace backlit
