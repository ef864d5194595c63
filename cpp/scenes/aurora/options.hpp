// The aurora's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::aurora {

inline constexpr About kAbout{
    .summary = "Curtains of northern light, over a few stars.",
    .background = "#030814",
};

struct Options {
  Color color{{.name = "color",
               .initial = "#2ff0a0",
               .onLight = "#8fe8c8",
               .role = {.place = 0, .tone = Tone::Field},
               .about = "The lower hem."}};
  Color secondColor{{.name = "secondColor",
                     .initial = "#1f9fd0",
                     .onLight = "#a5cdfb",
                     .role = {.place = 1, .tone = Tone::Field},
                     .about = "The middle of a curtain."}};
  Color thirdColor{{.name = "thirdColor",
                    .initial = "#9a45e8",
                    .onLight = "#dab9fb",
                    .role = {.place = 2, .tone = Tone::Field},
                    .about = "Its top."}};
  Number height{{.name = "height",
                 .unit = "",
                 .min = 0.1F,
                 .max = 2,
                 .initial = 1,
                 .about = "How tall the curtains are."}};
  Number position{{.name = "position",
                   .unit = "",
                   .min = 0,
                   .max = 1,
                   .initial = 0.25F,
                   .about = "Where they hang, from the bottom of the box to its top."}};
  Integer curtains{{.name = "curtains",
                    .unit = "",
                    .min = 1,
                    .max = 6,
                    .initial = 3,
                    .about = "How many there are, each farther than the last."}};
  Number curl{{.name = "curl",
               .unit = "",
               .min = 0,
               .max = 2,
               .initial = 1,
               .about = "How far they wind and fold back on themselves."}};
  Number rays{{.name = "rays",
               .unit = "",
               .min = 0,
               .max = 1,
               .initial = 0.6F,
               .about = "How strongly they part into rays. At 0 they are smooth."}};
  Number stars{{.name = "stars",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.5F,
                .about = "How many stars there are."}};
  Number grain{{.name = "grain",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.08F,
                .about = "A fine, still texture."}};
  Ramp ramp{{.tone = Tone::Field}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "paper",
     .about = "Washes of ink, for a light page.",
     .values = "background: #fff; color: #a8d4f5; secondColor: #b5c0fb; thirdColor: #f0c0ea; "
               "position: 0.05; rays: 0.2; curtains: 2; height: 0.8; curl: 0.6"},
    {.name = "storm",
     .about = "Tall, tightly folded curtains of rose and violet.",
     .values = "color: #ff5fa0; secondColor: #8f5bff; thirdColor: #3f5fff; curtains: 3; height: "
               "1.1; curl: 1.4; rays: 0.8; position: 0.02"},
    {.name = "arc",
     .about = "One low band under many stars.",
     .values = "curtains: 1; position: 0.1; height: 0.6; curl: 0.3; stars: 1"},
    {.name = "crown",
     .about = "Curtains along the top, which leave the rest of the box clear.",
     .values = "color: #5fd8ff; secondColor: #5f7bff; thirdColor: #c04fe8; position: 0.7; height: "
               "0.8; curl: 0.8"},
    {.name = "veil",
     .about = "Smooth ribbons of rose and amber, with no rays or stars.",
     .values = "background: #0d0612; color: #ffb070; secondColor: #f0508c; thirdColor: #7a45e8; "
               "rays: 0; stars: 0"},
    {.name = "quiet",
     .about = "A faint slate-blue light, to stand behind a headline.",
     .values = "background: #080b14; color: #5f9fff73; secondColor: #3f6fe873; thirdColor: "
               "#5a4fe073; curtains: 2; rays: 0.4; stars: 0.2"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #b0d0f273; secondColor: #b9c6f073; thirdColor: #cdc6f573; "
               "curtains: 2; rays: 0.4; stars: 0"},
});

}  // namespace backlit::aurora
