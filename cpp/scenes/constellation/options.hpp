// The constellation's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::constellation {

inline constexpr About kAbout{
    .summary = "A slowly turning cloud of stars that join into figures.",
    .background = "#05070f",
    .maxReplayTime = 600,
    .maskTint = 0.16F,
    .effectGain = 7,
};

struct Options {
  Color linkColor{{.name = "linkColor",
                   .initial = "#7fa9ff",
                   .onLight = "#3a5a9c",
                   .role = {.place = 0, .tone = Tone::Body},
                   .about = "The lines between stars, and the tint of masked text."}};
  Color color{{.name = "color",
               .initial = "#f2f6ff",
               .onLight = "#14213d",
               .role = {.place = 1, .tone = Tone::Strong},
               .about = "The stars."}};
  Integer count{{.name = "count",
                 .unit = "stars",
                 .min = 0,
                 .max = 100'000,
                 .initial = kAuto,
                 .about = "How many stars there are. By default it follows the area of the box."}};
  Number links{{.name = "links",
                .unit = "links a star",
                .min = 0,
                .max = 10,
                .initial = 2,
                .about = "How many links a star has on average. Near 2.7 the figures fuse."}};
  Number starSize{{.name = "starSize",
                   .unit = "px",
                   .min = 0,
                   .max = 8,
                   .initial = 1.7F,
                   .about = "The radius of a middling star."}};
  Number linkWidth{{.name = "linkWidth",
                    .unit = "px",
                    .min = 0,
                    .max = 6,
                    .initial = 0.9F,
                    .about = "The width of the lines."}};
  Number spin{{.name = "spin",
               .unit = "degrees a second",
               .min = -30,
               .max = 30,
               .initial = 0.8F,
               .about = "How fast the cloud turns by itself."}};
  Number tilt{{.name = "tilt",
               .unit = "degrees",
               .min = 0,
               .max = 20,
               .initial = 6,
               .about = "How far the pointer tips the cloud. A low, wide box tips less."}};
  Number scrollSpin{{.name = "scrollSpin",
                     .unit = "degrees per 1,000 px",
                     .min = -180,
                     .max = 180,
                     .initial = 12,
                     .about = "How far scrolling the page turns the cloud."}};
  Number twinkle{{.name = "twinkle",
                  .unit = "",
                  .min = 0,
                  .max = 1,
                  .initial = 0.5F,
                  .about = "How deeply the stars twinkle."}};
  Number clearing{
      {.name = "clearing",
       .unit = "",
       .min = 0,
       .max = 1,
       .initial = 0,
       .about = "How far the stars recede in the middle of the box, to leave room for text."}};
  Number warmth{{.name = "warmth",
                 .unit = "",
                 .min = 0,
                 .max = 1,
                 .initial = 1,
                 .about = "How much warmer or cooler than `color` a star may be. With `colors` it "
                          "is 0 by default.",
                 .addsHues = true}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "atlas",
     .about = "Navy ink on the paper of a star chart, for a light page.",
     .values = "background: #f7f3e8; color: #1d3572; linkColor: #4a74c9; links: 3; twinkle: 0.2; "
               "clearing: 0.9"},
    {.name = "ember",
     .about = "Large golden stars in small figures, on warm black.",
     .values = "background: #120806; color: #ffd9a0; linkColor: #ff8a3d; links: 1.4; starSize: "
               "2.4; twinkle: 0.8; clearing: 0.9"},
    {.name = "web",
     .about = "One fine teal mesh, on deep green.",
     .values = "background: #03161a; color: #c8fff4; linkColor: #2fd6c0; links: 6; starSize: 1.2; "
               "linkWidth: 0.6; clearing: 1"},
    {.name = "midnight",
     .about = "A close blue chart that opens round a headline.",
     .values = "background: #080d24; links: 4; starSize: 1.6; clearing: 0.9"},
    {.name = "quiet",
     .about = "A few fine, steady figures, to stand behind a headline.",
     .values = "background: #090e20; color: #dbe5ffb3; linkColor: #7f9bd699; links: 3; starSize: "
               "1.2; linkWidth: 0.7; spin: 0.4; tilt: 3; twinkle: 0.15; clearing: 1"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fafbff; color: #2c447a99; linkColor: #5878b899; links: 4; starSize: "
               "1; linkWidth: 0.7; spin: 0.4; tilt: 3; twinkle: 0.15; clearing: 1"},
});

}  // namespace backlit::constellation
