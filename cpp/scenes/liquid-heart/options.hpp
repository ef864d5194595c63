// The liquid heart's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::liquid_heart {

inline constexpr About kAbout{
    .summary = "A glowing liquid that sloshes inside a swaying glass heart.",
    .background = "#0b0309",
    .stepsPerSecond = 120,
    .stillTime = 8.2F,
    .maxReplayTime = 120,
    .maskTint = 0.16F,
    .effectGain = 1.3F,
};

inline constexpr int kMaxHearts = 24;

enum class Finish : uint8_t { Liquid, Glow };

struct Options {
  Color color{{.name = "color",
               .initial = "#fa0070",
               .onLight = "#f5145f",
               .role = {.place = 0, .tone = Tone::Body},
               .about = "The liquid. Its depths are a darker shade of this."}};
  Color glowColor{{.name = "glowColor",
                   .initial = "#ffc2a8",
                   .onLight = "#ffcbb0",
                   .role = {.place = 1, .tone = Tone::Glow},
                   .about = "The light inside it, where it has been stirred."}};
  Choice<Finish> finish{{.name = "finish",
                         .choices = "liquid glow",
                         .initial = Finish::Liquid,
                         .about = "One shaded surface, or soft lights that add up."}};
  Integer count{{.name = "count",
                 .unit = "particles",
                 .min = 200,
                 .max = 50'000,
                 .initial = 4000,
                 .about = "More make finer waves and cost more. The level stays the same."}};
  Number fill{{.name = "fill",
               .unit = "",
               .min = 0.1F,
               .max = 0.95F,
               .initial = 0.7F,
               .about = "The share of the heart that the liquid fills."}};
  Number viscosity{{.name = "viscosity",
                    .unit = "",
                    .min = 0,
                    .max = 1,
                    .initial = 0.2F,
                    .about = "From water to syrup."}};
  Number gravity{
      {.name = "gravity",
       .unit = "",
       .min = 0,
       .max = 2,
       .initial = 1,
       .about = "How heavily the liquid falls. A high `count` lowers the most it can be."}};
  Number beat{{.name = "beat",
               .unit = "",
               .min = 0,
               .max = 2,
               .initial = 1,
               .about = "How strongly the heart beats."}};
  Number sway{{.name = "sway",
               .unit = "degrees",
               .min = 0,
               .max = 60,
               .initial = 35,
               .about = "How far the heart turns each way. It rocks in proportion."}};
  Number spin{{.name = "spin",
               .unit = "degrees a second",
               .min = -90,
               .max = 90,
               .initial = 0,
               .about = "How fast the heart turns right round."}};
  Number size{{.name = "size",
               .unit = "",
               .min = 0.1F,
               .max = 2,
               .initial = 0.8F,
               .about = "The heart's share of the shorter side of the box."}};
  Number offset{{.name = "offset",
                 .unit = "",
                 .min = -2,
                 .max = 2,
                 .initial = 0,
                 .about = "Moves the heart towards the left (-1) or right (1) edge. At -2 and 2 "
                          "half of it is beyond the edge."}};
  Number offsetY{{.name = "offsetY",
                  .unit = "",
                  .min = -2,
                  .max = 2,
                  .initial = 0,
                  .about = "The same, towards the top (-1) or the bottom (1)."}};
  Flag makeRoom{{.name = "makeRoom",
                 .initial = true,
                 .about = "Moves the heart from behind the page's text, unless it has an offset."}};
  Integer hearts{{.name = "hearts",
                  .unit = "",
                  .min = 1,
                  .max = kMaxHearts,
                  .initial = kAuto,
                  .about = "How many stand in a row. By default one, or a row in a wide strip."}};
  Number glass{{.name = "glass",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.7F,
                .about = "How much the glass shows."}};
  Number sparkle{{.name = "sparkle",
                  .unit = "",
                  .min = 0,
                  .max = 1,
                  .initial = 0.4F,
                  .about = "How many specks of light drift in the liquid."}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "rose",
     .about = "Rosé in clear glass, for a light page.",
     .values = "background: #fff4f2; color: #ff5c86; glowColor: #ffe9d6; sparkle: 0.8"},
    {.name = "neon",
     .about = "Soft violet lights that add up, like a nebula in a jar.",
     .values = "background: #05020f; finish: glow; color: #6a3cff; glowColor: #ff9bf0; fill: 0.8; "
               "glass: 1; sparkle: 0.25; beat: 1.4"},
    {.name = "honey",
     .about = "Slow, glittering gold.",
     .values = "background: #0d0702; color: #ff9500; glowColor: #fff0a8; viscosity: 0.9; "
               "sparkle: 1; fill: 0.8"},
    {.name = "tide",
     .about = "Half full of restless blue water.",
     .values = "background: #020b16; color: #0a6cff; glowColor: #6fe8ff; fill: 0.55; "
               "viscosity: 0.25; sway: 50; beat: 1.2"},
    {.name = "quiet",
     .about = "A small, calm champagne heart, to stand above a headline.",
     .values = "background: #080b14; color: #f0c890cc; glowColor: #fff0d6; size: 0.3; viscosity: "
               "0.6; beat: 0.25; sway: 14; glass: 0.8; sparkle: 0.5"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #eec27acc; glowColor: #fffaf0; size: 0.3; viscosity: 0.6; "
               "beat: 0.25; sway: 14; glass: 0.8; sparkle: 0.5"},
});

}  // namespace backlit::liquid_heart
