// The LED matrix's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::led_matrix {

inline constexpr About kAbout{
    .summary = "A wall of LEDs, run by a cellular automaton that a visitor can stir.",
    .background = "#04050c",
    .stillTime = 4,
    .maskTint = 0.1F,
    .effectGain = 2,
};

enum class Fit : uint8_t { Cover, Contain };

struct Options {
  Color color{{.name = "color",
               .initial = "#1c8cff",
               .onLight = "#2a5cf0",
               .role = {.place = 0, .tone = Tone::Body},
               .about = "A live LED: the middle of the ramp."}};
  Color dimColor{{.name = "dimColor",
                  .initial = "#2c1a8c",
                  .onLight = "#bdb4ee",
                  .role = {.place = 0, .tone = Tone::Faint},
                  .about = "An unlit LED, and one that is glowing down."}};
  Color hotColor{{.name = "hotColor",
                  .initial = "#6bffe6",
                  .onLight = "#e0218a",
                  .role = {.place = 1, .tone = Tone::Strong},
                  .about = "An LED that has just been touched or woken."}};
  Image image{{.name = "image",
               .about = "A picture or logo that colours the LEDs. The ramp shows where it is "
                        "transparent. A change cross-fades."}};
  Choice<Fit> imageFit{{.name = "imageFit",
                        .choices = "cover contain",
                        .initial = kAuto,
                        .about = "Whether `image` fills the wall or is shown whole. By default a "
                                 "picture with transparent parts is shown whole."}};
  Text rule{{.name = "rule",
             .pattern = "b[1-8, ]*([/_-] *)?s[0-8, ]*|s[0-8, ]*([/_-] *)?b[1-8, ]*|"
                        "[0-8, ]*/[1-8, ]*",
             .allowed = "a rule such as B3/S23: born with 1 to 8 neighbours, surviving with 0 to 8",
             .initial = "B3/S2348",
             .about = "How many live neighbours give birth to a cell, and how many let it survive. "
                      "`B3/S23` is Conway's Life, and so are `b3s23`, `S23/B3` and `23/3`."}};
  Number noise{{.name = "noise",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.5F,
                .about = "How often a drifting tide kills cells where it is low, and wakes them "
                         "where it is high. At 0 only the rule is left."}};
  Number tide{{.name = "tide",
               .unit = "",
               .min = 0,
               .max = 1,
               .initial = 0.85F,
               .about = "How much that tide also dims and brightens the LEDs."}};
  Number clearing{{.name = "clearing",
                   .unit = "",
                   .min = 0,
                   .max = 1,
                   .initial = 0,
                   .about = "How far the LEDs dim towards the middle, to make room for a headline. "
                            "A low box has less."}};
  Number decay{{.name = "decay",
                .unit = "a generation",
                .min = 0.01F,
                .max = 1,
                .initial = 0.14F,
                .about = "The share of its glow that a dead cell loses."}};
  Number rate{{.name = "rate",
               .unit = "generations a second",
               .min = 0.5F,
               .max = 30,
               .initial = 5,
               .about = "How fast the automaton runs."}};
  Number pitch{{.name = "pitch",
                .unit = "px",
                .min = 4,
                .max = 96,
                .initial = kAuto,
                .about = "From one LED to the next. By default 12, or 8 in a small box or under "
                         "`text` or `mask`."}};
  Number ledSize{{.name = "ledSize",
                  .unit = "of the pitch",
                  .min = 0.1F,
                  .max = 0.9F,
                  .initial = 0.56F,
                  .about = "The width of an LED."}};
  Number glow{{.name = "glow",
               .unit = "",
               .min = 0,
               .max = 1,
               .initial = 0.5F,
               .about = "How much light spreads into the glass."}};
  Number brush{{.name = "brush",
                .unit = "px",
                .min = 0,
                .max = 200,
                .initial = 22,
                .about = "The radius that the pointer lights. It is never less than one LED."}};
  Ramp ramp{{.tone = Tone::Body}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "halftone",
     .about = "Dots of blue ink, for a light page.",
     .values = "background: #fbfaf7; ledSize: 0.46; glow: 0.1; pitch: 10; tide: 1; hotColor: "
               "#7a4fe0; clearing: 1"},
    {.name = "amber",
     .about = "The warm lamps of a station sign.",
     .values = "background: #0b0502; color: #ff8a14; dimColor: #661006; hotColor: #ffeaa0; pitch: "
               "14; ledSize: 0.36; rate: 3; tide: 1; glow: 0.8; clearing: 1"},
    {.name = "life",
     .about = "Conway's Life, with long trails on green phosphor.",
     .values = "background: #020a06; color: #3dff8f; dimColor: #07402f; hotColor: #f0ffd0; rule: "
               "B3/S23; noise: 0.9; tide: 0.4; pitch: 8; clearing: 1"},
    {.name = "coral",
     .about = "Violet reefs that grow and dissolve.",
     .values = "background: #08051a; color: #8f6bff; dimColor: #2a2080; hotColor: #ff9fd0; rule: "
               "B3/S45678; glow: 0.8; ledSize: 0.36; pitch: 10; tide: 1; clearing: 1"},
    {.name = "quiet",
     .about = "A faint grid of small dots, to stand behind a headline.",
     .values = "background: #080b14; color: #7f9fe0b3; dimColor: #5a6c9cb3; hotColor: #cfe0ffb3; "
               "pitch: 18; ledSize: 0.24; glow: 0; rate: 1.5; decay: 0.1; tide: 1"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #3a5cb0b3; dimColor: #7f90b8b3; hotColor: #24428ab3; "
               "pitch: 18; ledSize: 0.24; glow: 0; rate: 1.5; decay: 0.1; tide: 1"},
});

}  // namespace backlit::led_matrix
