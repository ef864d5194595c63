// Anodize's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::anodize {

inline constexpr About kAbout{
    .summary = "Folds of grey metal that bloom into the colours of anodised titanium.",
    .background = "#0a0a0a",
    .stillTime = 12,
};

enum class Order : uint8_t { Rgb, Rbg, Grb, Gbr, Brg, Bgr };

struct Options {
  Color color{{.name = "color",
               .initial = "#7d45bd",
               .onLight = "#dac4f7",
               .role = {.place = 0, .tone = Tone::Field},
               .about = "The metal between the two hues of `order`. It also sets how light the "
                        "picture is. A grey leaves the channels as they are."}};
  Choice<Order> order{{.name = "order",
                       .choices = "rgb rbg grb gbr brg bgr",
                       .initial = Order::Rgb,
                       .about = "The channels from slowest to fastest. `rgb` gives blue and "
                                "orange, `brg` lime and lavender, `gbr` magenta and teal."}};
  Number scale{{.name = "scale",
                .unit = "",
                .min = 0.25F,
                .max = 4,
                .initial = 1,
                .about = "The size of the features, which also follows the box or the text."}};
  Number swirl{{.name = "swirl",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 1,
                .about = "How far the field is bent into curves."}};
  Number folds{{.name = "folds",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 1,
                .about = "How deep the folds are. At 0 there are only soft clouds."}};
  Number divergenceRate{{.name = "divergenceRate",
                         .unit = "a second",
                         .min = 0,
                         .max = 0.5F,
                         .initial = 0.1F,
                         .about = "How fast the channels part at first, and so how soon colour "
                                  "comes."}};
  Number divergenceLimit{{.name = "divergenceLimit",
                          .unit = "",
                          .min = 0,
                          .max = 1,
                          .initial = 0.18F,
                          .about = "Where the gap between the channels comes to rest. At 0 the "
                                   "metal stays grey, and at 1 the channels are unrelated."}};
  Flag unlimited{{.name = "unlimited",
                  .initial = false,
                  .about = "Let the channels go on parting, past `divergenceLimit`."}};
  Flag independent{{.name = "independent",
                    .initial = false,
                    .about = "Start with three unrelated fields, in every hue."}};
  Number contrast{{.name = "contrast",
                   .unit = "",
                   .min = 0,
                   .max = 3,
                   .initial = 1,
                   .about = "How far the lights and darks are apart."}};
  Number saturation{{.name = "saturation",
                     .unit = "",
                     .min = 0,
                     .max = 2,
                     .initial = 1,
                     .about = "How strong the two hues are. At 0 only `color` is left."}};
  Number grain{{.name = "grain",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = 0.12F,
                .about = "A fine, still texture, as of blasted metal."}};
  Number warmth{{.name = "warmth",
                 .unit = "",
                 .min = 0,
                 .max = 2,
                 .initial = 1,
                 .about = "How far the colours shift under the pointer."}};
  Number patina{{.name = "patina",
                 .unit = "",
                 .min = 0,
                 .max = 1,
                 .initial = 0,
                 .about = "How much brown and olive gathers where warm colours fall into shadow."}};
  Ramp ramp{{.tone = Tone::Field}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "pearl",
     .about = "Mother-of-pearl pastels, for a light page.",
     .values = "background: #fff"},
    {.name = "orchid",
     .about = "Magenta and teal, in tight curls.",
     .values = "order: gbr; color: #3f3fa8; swirl: 1.4"},
    {.name = "aurora",
     .about = "Lime and lavender lights over deep blue.",
     .values = "order: brg; color: #1b3a70; saturation: 0.6"},
    {.name = "gold",
     .about = "Polished gold, with a hint of rose.",
     .values = "color: #b06f1e; saturation: 0.15; contrast: 1.3; scale: 0.7"},
    {.name = "graphite",
     .about = "Dark, grainy steel that never takes colour, to go behind white text.",
     .values = "color: #1c1c1c; divergenceLimit: 0; contrast: 0.7; grain: 0.3"},
    {.name = "quiet",
     .about = "Broad folds of slate-blue satin, to stand behind a headline.",
     .values = "background: #080b14; color: #33508f66; saturation: 0.15; contrast: 0.8; scale: "
               "1.5; swirl: 0.7; warmth: 0.4"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #b9cbee80; saturation: 0.15; contrast: 0.8; scale: 1.5; "
               "swirl: 0.7; warmth: 0.4"},
});

}  // namespace backlit::anodize
