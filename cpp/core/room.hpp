// Finds room beside the page's text, for a scene that has a subject.
#pragma once

#include <optional>
#include <span>

#include "core/math.hpp"

namespace backlit {

/// Where the text in front is: left, top, right and bottom, in CSS pixels within the box.
/// A simulation may keep it, since it lasts until the next is given.
using TextBoxes = std::span<const vec4>;

struct Circle {
  vec2 center{};
  float radius = 0;

  bool operator==(const Circle&) const = default;
};

/// How far the nearest text is.
float clearanceAt(vec2 place, TextBoxes text);

/// The largest circle up to `wanted` that clears the text, and of nearly as large ones
/// the nearest. It may pass the box's edge a little, or as far as `wanted` does. There is none
/// where the page is too full.
std::optional<Circle> roomFor(Circle wanted, vec2 box, TextBoxes text);

}  // namespace backlit
