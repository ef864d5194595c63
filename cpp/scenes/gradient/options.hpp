// The gradient's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::gradient {

inline constexpr About kAbout{
    .summary = "Pools of colour that drift and fold into each other, like silk.",
    .background = "#07061a",
};

enum class Form : uint8_t { Pools, Bands, Glow };

struct Options {
  Color color{{.name = "color",
               .initial = "#3a2fd6",
               .onLight = "#a9c1ff",
               .role = {.place = 0, .tone = Tone::Field},
               .about = "The main colour, which lies behind a headline."}};
  Color secondColor{{.name = "secondColor",
                     .initial = "#e0369e",
                     .onLight = "#f3b4ec",
                     .role = {.place = 1, .tone = Tone::Field},
                     .about = "The colour that it flows into."}};
  Color thirdColor{{.name = "thirdColor",
                    .initial = "#ffc233",
                    .onLight = "#ffe699",
                    .role = {.place = 2, .tone = Tone::Field},
                    .about = "The accent."}};
  Choice<Form> form{
      {.name = "form",
       .choices = "pools bands glow",
       .initial = Form::Pools,
       .about = "Pools that fill the box, bands that cross it, or a glow from one edge."}};
  Number angle{
      {.name = "angle",
       .unit = "degrees",
       .min = -360,
       .max = 360,
       .initial = kAuto,
       .about =
           "The way across the bands, or that the glow shines, as in CSS: 0 is up and 90 is right. "
           "With `auto` a glow rises from the bottom, and the seed turns the other forms."}};
  Number softness{
      {.name = "softness",
       .unit = "",
       .min = 0,
       .max = 1,
       .initial = 0.4F,
       .about =
           "How blurred the folds are. At 1 no edge is left. Lower values need a finer canvas."}};
  Number warp{{.name = "warp",
               .unit = "",
               .min = 0,
               .max = 2,
               .initial = 1,
               .about = "How far the picture is bent into curves."}};
  Number scale{{.name = "scale",
                .unit = "",
                .min = 0.25F,
                .max = 2,
                .initial = 1,
                .about = "The size of the features, which also follows the box or the text."}};
  Number folds{{.name = "folds",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 1,
                .about = "How deep the folds are. At 0 there is only a blend."}};
  Number grain{{.name = "grain",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.15F,
                .about = "A fine, still texture."}};
  Ramp ramp{{.tone = Tone::Field}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "paper", .about = "Pastels, for a light page.", .values = "background: #fff"},
    {.name = "silk",
     .about = "Bands of blue, cyan and rose that cross the box.",
     .values = "form: bands; color: #3b3be0; secondColor: #1fb6f2; thirdColor: #ff6fc0"},
    {.name = "horizon",
     .about = "A glow that rises from the bottom, like dawn.",
     .values = "form: glow"},
    {.name = "canopy",
     .about = "A tint that hangs from the top of a light page.",
     .values = "background: #fff; form: glow; angle: 180; color: #c3b8ff; secondColor: #a5dcff; "
               "thirdColor: #a8f0d8"},
    {.name = "mist",
     .about = "Teal and blue with no edge at all.",
     .values = "background: #04101a; color: #0f4fb0; secondColor: #0fa3b1; thirdColor: #8ff0c0; "
               "folds: 0; softness: 0.8; warp: 1.4; scale: 0.8"},
    {.name = "ember",
     .about = "Close, sharp curls of red and gold.",
     .values = "background: #120406; color: #8f0f3c; secondColor: #f0452a; thirdColor: #ffc233; "
               "scale: 0.6; warp: 1.4; folds: 1.3; softness: 0.3"},
    {.name = "quiet",
     .about = "Broad folds of slate blue, to stand behind a headline.",
     .values = "background: #080b14; color: #2f4a9080; secondColor: #3f62b080; thirdColor: "
               "#6f8fd080; scale: 1.2; softness: 0.5; grain: 0.1"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #b9cbee73; secondColor: #c4c8f573; thirdColor: #b5d8f273; "
               "scale: 1.2; softness: 0.5; grain: 0.1"},
});

}  // namespace backlit::gradient
