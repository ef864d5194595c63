// The waves' options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::waves {

inline constexpr About kAbout{
    .summary = "Hairlines that flow as a ribbon, as ridges or as a map's contours.",
    .background = "#070918",
    .maskTint = 0.2F,
    .effectGain = 2.5F,
};

enum class Form : uint8_t { Ribbon, Ridges, Contours };

struct Options {
  Color color{{.name = "color",
               .initial = "#2fc8ff",
               .onLight = "#0891d8",
               .role = {.place = 0, .tone = Tone::Body},
               .about = "The first colour of the lines, and the tint of masked text."}};
  Color middleColor{{.name = "middleColor",
                     .initial = "#7b61ff",
                     .onLight = "#6246ea",
                     .role = {.place = 1, .tone = Tone::Body},
                     .about = "The colour that they pass through."}};
  Color endColor{{.name = "endColor",
                  .initial = "#ff6fae",
                  .onLight = "#f0438c",
                  .role = {.place = 2, .tone = Tone::Body},
                  .about = "The colour that they end in."}};
  Ramp ramp{{.tone = Tone::Body}};
  Choice<Form> form{{.name = "form",
                     .choices = "ribbon ridges contours",
                     .initial = Form::Ribbon,
                     .about = "A twisting ribbon, ridges that hide those behind, or a map."}};
  Integer lines{{.name = "lines",
                 .unit = "lines",
                 .min = 2,
                 .max = 400,
                 .initial = kAuto,
                 .about = "How many lines there are, or on a map how many heights have one. By "
                          "default it follows the form and the box."}};
  Number amplitude{
      {.name = "amplitude",
       .unit = "",
       .min = 0,
       .max = 2,
       .initial = 1,
       .about = "How broad the ribbon is, how high the ridges, or how rugged the map."}};
  Number width{{.name = "width",
                .unit = "px",
                .min = 0.25F,
                .max = 6,
                .initial = 1,
                .about = "The width of a line."}};
  Number angle{{.name = "angle",
                .unit = "degrees",
                .min = -180,
                .max = 180,
                .initial = 0,
                .about = "Turns the whole picture clockwise."}};
  Number position{{.name = "position",
                   .unit = "",
                   .min = 0,
                   .max = 1,
                   .initial = kAuto,
                   .about = "Where the ribbon, the horizon or the map's clearing lies, from top to "
                            "bottom. By default it leaves the middle for a headline."}};
  Number tension{{.name = "tension",
                  .unit = "",
                  .min = 0,
                  .max = 1,
                  .initial = 0.4F,
                  .about = "How quickly the lines spring back from the pointer."}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "silk",
     .about = "A broad ribbon of warm threads, for a light page.",
     .values = "background: #fffaf5; color: #ff9416; middleColor: #f5386e; endColor: #7a3cf0; "
               "amplitude: 1.25; lines: 110"},
    {.name = "ridges",
     .about = "Ranges at dusk, each hiding the one behind.",
     .values = "background: #0b0716; form: ridges; color: #5b54f0; middleColor: #f0559b; "
               "endColor: #ffc27a"},
    {.name = "contours",
     .about = "A living map, in sea green.",
     .values = "background: #031315; form: contours; color: #1684b8; middleColor: #1fcfa8; "
               "endColor: #d6f58c"},
    {.name = "survey",
     .about = "A map in ink on paper, for a light page.",
     .values = "background: #f8f4ea; form: contours; color: #2b6f8f; middleColor: #4f8560; "
               "endColor: #c2571f"},
    {.name = "thread",
     .about = "A slender golden ribbon, up one side.",
     .values = "background: #0c0906; color: #c9772b; middleColor: #f2b95e; endColor: #ffe9bd; "
               "angle: -90; position: 0.86; amplitude: 0.7; lines: 48"},
    {.name = "quiet",
     .about = "A few faint lines, to stand behind a headline.",
     .values = "background: #090b14; color: #6fa4e08c; middleColor: #8088e68c; "
               "endColor: #b08ad98c; lines: 40; amplitude: 0.85"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #4a86c580; middleColor: #6068d080; endColor: #9668c280; "
               "lines: 40; amplitude: 0.85"},
});

}  // namespace backlit::waves
