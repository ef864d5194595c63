// How often a picture must be drawn, in frames a scene second. A renderer's `pace` returns the
// greatest of these that apply. The player never goes under 10, and input gives the full rate.
#pragma once

namespace backlit {

/// For bursts and other things that are too quick or too brief to work out.
inline constexpr float kFullPace = 1000;

/// Nothing then jumps by more than a CSS pixel.
constexpr float paceOfMotion(float pixelsPerSecond) {
  return pixelsPerSecond;
}

/// No colour then jumps by more than four 8-bit levels.
constexpr float paceOfFade(float levelsPerSecond) {
  return levelsPerSecond / 4;
}

}  // namespace backlit
