// Bloom. A scene's bright things go into a small target, a chain of halving levels blurs them, and
// the sum of the levels is laid over the frame. A frame's calls, all but the last before `begin`:
//
//   drawBrightThings(glow.begin(frame));   or   glow.capture(frame, picture);
//   glow.spread(frame, falloff);
//   glow.layOver(frame, strength);         or   sample `texture()` with common/glow.glsl
#pragma once

#include <array>

#include "gfx/program.hpp"
#include "gfx/target.hpp"

namespace backlit::gfx {

/// A glow for a scene that samples it in a shader of its own.
class GlowChain {
 public:
  /// The small target has one texel to this many CSS pixels, at any pixel ratio. The levels blur
  /// over about 2, 4, 8, 16 and 32 of its texels.
  explicit GlowChain(float pixelsPerTexel = 4);

  /// Sends drawing to the small target, cleared and with `Blend::Over`. Programs `use` the frame
  /// that it returns, so that dots and lines are antialiased for that target.
  Frame begin(const Frame& frame);
  /// Fills the small target from a whole picture, which must have `Filter::Linear`. Every pixel
  /// counts while a texel is at most four of them wide.
  void capture(const Frame& frame, const Texture& picture);

  /// Blurs. Each level weighs `falloff` times as much as the sharper one before it, and the weights
  /// add up to 1. Afterwards a surface must be bound again.
  void spread(const Frame& frame, float falloff);

  [[nodiscard]] const Texture& texture() const { return result_.texture(); }

 private:
  friend class Glow;

  static constexpr int kLevels = 5;

  /// A small light spread wide is far below an 8-bit step.
  struct Level : Target {
    Level() : Target({.format = Format::Fine}) {}
  };

  void fit(const Frame& frame);
  /// Draws four blended samples of a texture, `reach` from the middle in its own coordinates.
  void blur(const Frame& frame, const Texture& from, vec2 reach, float gain, bool encode = false);

  float pixelsPerTexel_;
  float gain_ = 0;  ///< Of the sum of the levels.
  Program blur_;
  Target source_, result_;
  std::array<Level, kLevels> levels_;
};

class Glow : public GlowChain {
 public:
  explicit Glow(float pixelsPerTexel = 4);

  /// Paints the glow over the paper, straight after `frame.begin`: light where
  /// `frame.addsLight()`, or else a wash.
  void layOver(const Frame& frame, float strength);

 private:
  Program smoothPatches_, finePatches_;
};

}  // namespace backlit::gfx
