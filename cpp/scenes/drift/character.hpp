// What makes each form itself. Lengths are CSS pixels, and speeds are for a middling depth.
#pragma once

#include "scenes/drift/options.hpp"

namespace backlit::drift {

struct Character {
  // What the options of the same names are when `auto`.
  float pixelsEach;  ///< The area of the box to one particle.
  float size;
  float direction = 0;
  float focus = 0.4F;
  float blur;
  float trail = 0;

  float wind;          ///< Pixels a second.
  float swirl;         ///< The eddies' mean speed.
  float eddy;          ///< Their greatest wavelength.
  float layering = 1;  ///< How unlike each other the eddies are at different depths.
  float rarity;        ///< How few particles are near, from 0 to 1.

  float strength = 1;
  float softness = 0.12F;  ///< Of the edge of a blurred particle, as a share of its radius.
  float head = 1;          ///< How strong a particle is beside its trail.
  float halo = 0;
  float twinkle = 0;  ///< Its depth.
  float blinks = 1;   ///< How often, as a whole multiple of the slowest.
  float scatter;      ///< How much of a colour is the particle's own, and not its place's.

  // A band of light crosses the box. These are in heights of the box, from its middle.
  float level;
  float tilt = 0;
  float sway = 0;
  float breadth;
  float braid = 0;  ///< 1 gathers most of its light into two strands.
  float ambient;    ///< The share of the particles that are lit outside it.
  float haze;
};

// clang-format off
inline constexpr auto kCharacters = std::to_array<Character>({
    // Dust
    {.pixelsEach = 44, .size = 1.1F, .direction = -12, .blur = 34,
     .wind = 4.6F, .swirl = 2.9F, .eddy = 520, .rarity = 0.5F,
     .strength = 1.5F, .halo = 0.24F, .twinkle = 0.45F, .scatter = 0.35F,
     .level = 0.26F, .tilt = 0.2F, .sway = 0.07F, .breadth = 0.2F, .braid = 1, .ambient = 0.015F, .haze = 0.18F},
    // Snow
    {.pixelsEach = 760, .size = 1.7F, .direction = 80, .focus = 0.3F, .blur = 20,
     .wind = 30, .swirl = 12, .eddy = 420, .layering = 2.5F, .rarity = 0.42F,
     .strength = 0.85F, .softness = 1, .scatter = 0.9F,
     .level = 0.6F, .sway = 0.04F, .breadth = 0.42F, .ambient = 1, .haze = 0.2F},
    // Rain
    {.pixelsEach = 800, .size = 0.6F, .direction = 103, .blur = 4, .trail = 75,
     .wind = 520, .swirl = 14, .eddy = 1500, .rarity = 0.35F,
     .strength = 0.8F, .head = 0, .scatter = 0.7F,
     .level = 0.58F, .sway = 0.05F, .breadth = 0.55F, .ambient = 0.7F, .haze = 0.24F},
    // Embers
    {.pixelsEach = 520, .size = 0.9F, .direction = -68, .blur = 14, .trail = 30,
     .wind = 48, .swirl = 27, .eddy = 380, .layering = 1.6F, .rarity = 0.42F,
     .strength = 1.9F, .softness = 0.5F, .head = 0.3F, .halo = 0.5F, .twinkle = 0.6F, .blinks = 8, .scatter = 1,
     .level = 0.6F, .tilt = 0.06F, .sway = 0.06F, .breadth = 0.7F, .ambient = 0.05F, .haze = 0.28F},
    // Fireflies
    {.pixelsEach = 1500, .size = 2.1F, .direction = -60, .blur = 24,
     .wind = 2, .swirl = 11, .eddy = 260, .layering = 9, .rarity = 0.38F,
     .strength = 1.6F, .softness = 0.35F, .halo = 2.2F, .twinkle = 0.95F, .blinks = 2, .scatter = 0.9F,
     .level = 0.46F, .tilt = 0.05F, .sway = 0.06F, .breadth = 0.55F, .ambient = 0.07F, .haze = 0.11F},
    // Bokeh
    {.pixelsEach = 3600, .size = 4.4F, .direction = -35, .focus = 0, .blur = 58,
     .wind = 5, .swirl = 3, .eddy = 700, .layering = 3, .rarity = 0.2F,
     .strength = 2.1F, .softness = 0.05F, .twinkle = 0.75F, .scatter = 0.65F,
     .level = 0.27F, .tilt = 0.2F, .sway = 0.08F, .breadth = 0.36F, .ambient = 0.03F, .haze = 0.2F},
    // Warp
    {.pixelsEach = 520, .size = 0.95F, .focus = 0.5F, .blur = 2, .trail = 75,
     .wind = 85, .swirl = 2.5F, .eddy = 1500, .layering = 0, .rarity = 0,
     .strength = 1.2F, .halo = 0.25F, .scatter = 0.8F,
     .level = 0, .tilt = 0.3F, .sway = 0.03F, .breadth = 0.5F, .ambient = 1, .haze = 0.08F},
    // Flow
    {.pixelsEach = 300, .size = 0.55F, .direction = -10, .blur = 1.5F, .trail = 230,
     .wind = 15, .swirl = 13, .eddy = 900, .layering = 0.02F, .rarity = 0.3F,
     .strength = 1.1F, .head = 0, .scatter = 0.3F,
     .level = 0.26F, .tilt = 0.2F, .sway = 0.08F, .breadth = 0.46F, .ambient = 0.1F, .haze = 0.1F},
});
// clang-format on

/// The form's own, with what the site has set.
inline Character characterOf(const Options& options, vec2 box) {
  constexpr float kUsualSide = 960;
  Character character = kCharacters[size_t(Form(options.form))];
  const float scale = glm::clamp(std::sqrt(box.x * box.y) / kUsualSide, 0.55F, 1.5F);
  character.pixelsEach *= scale;
  character.eddy *= scale;
  character.size = options.size.valueOr(character.size);
  character.direction = options.direction.valueOr(character.direction);
  character.focus = options.focus.valueOr(character.focus);
  character.blur = options.blur.valueOr(character.blur * scale);
  character.trail = options.trail.valueOr(character.trail * scale);
  character.swirl *= options.turbulence;
  character.haze *= options.haze;
  return character;
}

}  // namespace backlit::drift
