// The rays' options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::rays {

inline constexpr About kAbout{
    .summary = "Shafts of light through slow haze, with a little dust.",
    .background = "#05070f",
};

enum class Origin : uint8_t {
  TopLeft,
  Top,
  TopRight,
  Left,
  Center,
  Right,
  BottomLeft,
  Bottom,
  BottomRight
};

struct Options {
  Color color{{.name = "color",
               .initial = "#a5e3ff",
               .onLight = "#ffd58a",
               .role = {.place = 0, .tone = Tone::Field},
               .about = "The light near its source."}};
  Color secondColor{{.name = "secondColor",
                     .initial = "#4f80ff",
                     .onLight = "#e3bdff",
                     .role = {.place = 1, .tone = Tone::Field},
                     .about = "The shafts."}};
  Color thirdColor{{.name = "thirdColor",
                    .initial = "#7d4dff",
                    .onLight = "#a9ccff",
                    .role = {.place = 2, .tone = Tone::Field},
                    .about = "The farthest light."}};
  Choice<Origin> origin{
      {.name = "origin",
       .choices = "top-left top top-right left center right bottom-left bottom bottom-right",
       .initial = Origin::Top,
       .about = "Where the light comes from."}};
  Number distance{{.name = "distance",
                   .unit = "",
                   .min = 0,
                   .max = 1,
                   .initial = 0.2F,
                   .about = "How far outside the box the source is. At 0 it is a point on the "
                            "edge, and at 1 the shafts come from the whole edge, side by side."}};
  Number spread{{.name = "spread",
                 .unit = "",
                 .min = 0.05F,
                 .max = 1,
                 .initial = 0.5F,
                 .about = "How wide the beam is."}};
  Number length{{.name = "length",
                 .unit = "",
                 .min = 0.1F,
                 .max = 2,
                 .initial = 1,
                 .about = "How far the light reaches."}};
  Number density{{.name = "density",
                  .unit = "",
                  .min = 0,
                  .max = 1,
                  .initial = 0.6F,
                  .about = "How many shafts there are. At 0 there is one soft spotlight."}};
  Number dust{{.name = "dust",
               .unit = "",
               .min = 0,
               .max = 1,
               .initial = 0.4F,
               .about = "How much dust floats in the light."}};
  Number grain{{.name = "grain",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.1F,
                .about = "A fine, still texture."}};
  Ramp ramp{{.tone = Tone::Field}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "paper",
     .about = "Tints of morning light, for a light page.",
     .values = "background: #fff"},
    {.name = "spotlight",
     .about = "One soft cone.",
     .values = "color: #e4ecff; secondColor: #a9bfff; thirdColor: #7f9bf0; density: 0; spread: "
               "0.4; distance: 0.2; length: 1.5; dust: 0.6"},
    {.name = "cathedral",
     .about = "Long golden shafts from a high window, thick with dust.",
     .values =
         "background: #0c0806; color: #ffe2ae; secondColor: #ffb866; thirdColor: #e8843c; origin: "
         "top-left; distance: 0.45; spread: 0.35; density: 0.75; length: 1.2; dust: 1"},
    {.name = "deep",
     .about = "Sunlight under water, from the whole top edge.",
     .values = "background: #02101c; color: #a8fff0; secondColor: #1fb8d8; thirdColor: #1560d8; "
               "distance: 0.65; spread: 0.8; density: 0.7; length: 0.9; dust: 0.7"},
    {.name = "sunrise",
     .about = "A wide fan from the bottom edge.",
     .values = "background: #0d0614; color: #ffc861; secondColor: #f5508a; thirdColor: #6a3cf0; "
               "origin: bottom; distance: 0.05; spread: 1; density: 0.8; dust: 0"},
    {.name = "quiet",
     .about = "A faint slate-blue light, to stand behind a headline.",
     .values = "background: #080b14; color: #9fb8ee66; secondColor: #6f8fd866; thirdColor: "
               "#4f6fc066; density: 0.35; distance: 0.35; dust: 0.1"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #b0d0f273; secondColor: #b9c6f073; thirdColor: #c4c8f573; "
               "density: 0.35; distance: 0.35; dust: 0"},
});

}  // namespace backlit::rays
