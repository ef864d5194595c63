// The cyberscape's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::cyberscape {

inline constexpr int kMaxSolids = 32;

inline constexpr About kAbout{
    .summary = "Neon motes and wireframe solids adrift in the dark, made for a site's header.",
    .background = "#080514",
    .stillTime = 4.5F,
    .maxReplayTime = 600,
    .maskTint = 0.13F,
    .effectGain = 2.5F,
};

struct Options {
  Color color{{.name = "color",
               .initial = "#14e6ff",
               .onLight = "#0092d6",
               .role = {.place = 0, .tone = Tone::Body},
               .about = "One end of the palette that motes and solids take their colours from."}};
  Color linkColor{{.name = "linkColor",
                   .initial = "#a55cff",
                   .onLight = "#7440f0",
                   .role = {.place = 2, .tone = Tone::Body},
                   .about = "The threads between motes, and the middle of the palette."}};
  Color accentColor{{.name = "accentColor",
                     .initial = "#ff2bb0",
                     .onLight = "#ec1c8c",
                     .role = {.place = 1, .tone = Tone::Body},
                     .about = "The other end of the palette."}};
  Integer count{{.name = "count",
                 .unit = "motes",
                 .min = 0,
                 .max = 50'000,
                 .initial = kAuto,
                 .about = "How many motes there are. By default it follows the area of the box."}};
  Number moteSize{{.name = "moteSize",
                   .unit = "px",
                   .min = 0,
                   .max = 8,
                   .initial = 2.5F,
                   .about = "The radius of a bright mote at middle depth. A crowd is smaller."}};
  Number linkDistance{{.name = "linkDistance",
                       .unit = "px",
                       .min = 0,
                       .max = 400,
                       .initial = kAuto,
                       .about = "Motes this near in 3D are joined. By default up to 150. It is "
                                "shortened where a mote would have more than 16 threads."}};
  Integer shapes{{.name = "shapes",
                  .unit = "solids",
                  .min = 0,
                  .max = kMaxSolids,
                  .initial = kAuto,
                  .about = "How many solids there are. By default six, and fewer in a small box."}};
  Number shapeSize{{.name = "shapeSize",
                    .unit = "px",
                    .min = 4,
                    .max = 160,
                    .initial = kAuto,
                    .about = "The radius of a middling solid. By default it follows the box, and a "
                             "small box limits it."}};
  Number glow{{.name = "glow",
               .unit = "",
               .min = 0,
               .max = 2,
               .initial = 1,
               .about = "How strongly light blooms around solids and motes."}};
  Number haze{{.name = "haze",
               .unit = "",
               .min = 0,
               .max = 3,
               .initial = 1,
               .about = "Slow pools of colour on the background, unless that is transparent."}};
  Number attraction{{.name = "attraction",
                     .unit = "",
                     .min = -4,
                     .max = 4,
                     .initial = 1,
                     .about = "How strongly the pointer and the solids pull. Below 0 they push."}};
  Number glitch{{.name = "glitch",
                 .unit = "",
                 .min = 0,
                 .max = 1,
                 .initial = 0.6F,
                 .about = "How far the picture breaks up, for a moment every 5 to 20 seconds. "
                          "0 turns that off."}};
  Ramp ramp{{.tone = Tone::Body}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "daylight",
     .about = "A few glassy solids in a pastel haze, with no glitches, for a light page.",
     .values = "background: #f7f5ff; color: #2f7df6; linkColor: #5b3fe0; accentColor: #c23fd8; "
               "glitch: 0; shapes: 3; shapeSize: 76; haze: 3; moteSize: 1; linkDistance: 0"},
    {.name = "terminal",
     .about = "A fine green network with small solids and hard glitches, in a deep haze.",
     .values =
         "background: #010a06; color: #66f0d0; linkColor: #1fa890; accentColor: #60b8ff; moteSize: "
         "1.4; linkDistance: 140; shapes: 4; shapeSize: 17; haze: 2.4; glitch: 1; glow: 0.6"},
    {.name = "sunset",
     .about = "A few great solids and loose embers, in a warm haze.",
     .values = "background: #10031c; color: #ffb070; linkColor: #ff6f8b; accentColor: #b85cff; "
               "linkDistance: 0; shapes: 3; shapeSize: 80; moteSize: 1.2; haze: 2.2; glow: 0.6"},
    {.name = "quiet",
     .about = "Three slow solids in steel blue, with no glitches, to stand behind a headline.",
     .values =
         "background: #080b14; color: #8fc0f080; linkColor: #5f7fd880; accentColor: #a9a8f080; "
         "shapes: 3; glow: 0.3; haze: 2; attraction: 0.4; glitch: 0; count: 0; shapeSize: 76"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values =
         "background: #fff; color: #3f86c880; linkColor: #4f6fd080; accentColor: #7470d080; "
         "shapes: 3; glow: 0.3; haze: 1.6; attraction: 0.4; glitch: 0; count: 0; shapeSize: 76"},
});

}  // namespace backlit::cyberscape
