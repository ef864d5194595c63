// The fluid's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::fluid {

inline constexpr About kAbout{
    .summary = "Ink in water, which unfurls in slow curls and fine veils.",
    .background = "#060814",
    .stepsPerSecond = 30,
    .maxReplayTime = 600,
    .maskTint = 0.3F,
};

enum class Form : uint8_t { Plumes, Drops, Smoke, Stream, Marble };

struct Options {
  Color color{{.name = "color",
               .initial = "#2ad4ff",
               .onLight = "#0891d2",
               .role = {.place = 0, .tone = Tone::Body},
               .about = "The first ink."}};
  Color color2{{.name = "color2",
                .initial = "#6d5cff",
                .onLight = "#4f3fe0",
                .role = {.place = 1, .tone = Tone::Body},
                .about = "The second ink, and what the other two make where they mix."}};
  Color color3{{.name = "color3",
                .initial = "#ff52c8",
                .onLight = "#ea2f9a",
                .role = {.place = 2, .tone = Tone::Body},
                .about = "The third ink."}};
  Choice<Form> form{{.name = "form",
                     .choices = "plumes drops smoke stream marble",
                     .initial = Form::Plumes,
                     .about = "Where the ink comes from: every edge, the top, thin threads from "
                              "the bottom, a current from the left, or everywhere."}};
  Number swirl{{.name = "swirl",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 1,
                .about = "How readily the ink rolls up into small curls."}};
  Number stir{{.name = "stir",
               .unit = "",
               .min = 0,
               .max = 2,
               .initial = 1,
               .about = "How much it stirs and inks itself. At 0 the water is clear until the "
                        "pointer comes."}};
  Number persistence{{.name = "persistence",
                      .unit = "s",
                      .min = 2,
                      .max = 60,
                      .initial = 45,
                      .about = "How long ink takes to fade to a tenth."}};
  Number brush{
      {.name = "brush",
       .unit = "px",
       .min = 0,
       .max = 200,
       .initial = 48,
       .about = "How far from the pointer it stirs and leaves ink. At 0 it does neither."}};
  Number veils{{.name = "veils",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 1,
                .about = "How many sharp folds the ink has. At 0 it is a soft cloud."}};
  Number scale{{.name = "scale",
                .unit = "",
                .min = 0.25F,
                .max = 2,
                .initial = 1,
                .about = "The size of the curls, which also follows the box. Halving it gives the "
                         "solver four times the cells."}};
  Ramp ramp{{.tone = Tone::Body}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "indigo",
     .about = "Drops of blue ink that sink from the top, for a light page.",
     .values = "background: #fff; form: drops; color: #0e8fb8; color2: #1d3fbf; color3: #3b1d9e; "
               "persistence: 22; veils: 0.6; stir: 0.8"},
    {.name = "incense",
     .about = "Threads of blue smoke that rise and curl.",
     .values = "background: #070814; form: smoke; color: #6f9fff; color2: #8f8ff0; color3: "
               "#c0a0f0; persistence: 25; stir: 0.6; veils: 0.5; scale: 1.5"},
    {.name = "ember",
     .about = "A river of fire that billows along the foot of the box.",
     .values =
         "background: #0d0506; form: stream; color: #ff1f6b; color2: #ff4a24; color3: #ffb43a"},
    {.name = "marble",
     .about = "Jade and blue, marbled from edge to edge.",
     .values = "background: #03141a; form: marble; color: #2a5bdf; color2: #0fa0c0; color3: "
               "#50d0c0; persistence: 60; scale: 2; veils: 0.5"},
    {.name = "quiet",
     .about = "Faint, broad veils of slate blue, to stand behind a headline.",
     .values = "background: #080b14; color: #4f86c680; color2: #5a6fd080; color3: #8a7fd080; "
               "scale: 1.2; stir: 0.8; swirl: 0.7"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #3f86c659; color2: #4a62d059; color3: #7f6fd059; "
               "scale: 1.2; stir: 0.8; swirl: 0.7"},
});

}  // namespace backlit::fluid
