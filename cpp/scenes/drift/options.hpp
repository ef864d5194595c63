// The drift's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"

namespace backlit::drift {

inline constexpr About kAbout{
    .summary = "Particles adrift in depth: dust, snow, rain, embers, fireflies or stars.",
    .background = "#050916",
    .stepsPerSecond = 30,
    .maxReplayTime = 600,
    .maskTint = 0.18F,
    .effectGain = 3,
};

enum class Form : uint8_t { Dust, Snow, Rain, Embers, Fireflies, Bokeh, Warp, Flow };

struct Options {
  Color color{{.name = "color",
               .initial = "#2fd8e8",
               .onLight = "#06a5c4",
               .role = {.place = 0, .tone = Tone::Body},
               .about = "The particles, and the tint of masked text."}};
  Color endColor{{.name = "endColor",
                  .initial = "#8a63ff",
                  .onLight = "#6d4aea",
                  .role = {.place = 1, .tone = Tone::Body},
                  .about = "The colour that they range to."}};
  Ramp ramp{{.tone = Tone::Body}};
  Choice<Form> form{{.name = "form",
                     .choices = "dust snow rain embers fireflies bokeh warp flow",
                     .initial = Form::Dust,
                     .about = "How they move and are lit. It sets each option that is `auto`."}};
  Integer count{{.name = "count",
                 .unit = "particles",
                 .min = 0,
                 .max = 300'000,
                 .initial = kAuto,
                 .about = "How many there are, with those that are unlit or just out of the box."}};
  Number size{{.name = "size",
               .unit = "px",
               .min = 0.2F,
               .max = 8,
               .initial = kAuto,
               .about = "The radius of a middling particle in focus."}};
  Number direction{{.name = "direction",
                    .unit = "degrees",
                    .min = -360,
                    .max = 360,
                    .initial = kAuto,
                    .about = "Where the wind blows to: 0 is right, and 90 down. A warp has none."}};
  Number turbulence{{.name = "turbulence",
                     .unit = "",
                     .min = 0,
                     .max = 4,
                     .initial = 1,
                     .about = "How strongly eddies bend their paths."}};
  Number focus{{.name = "focusDepth",
                .unit = "",
                .min = 0,
                .max = 1,
                .initial = kAuto,
                .about = "The depth that is sharp, from the furthest to the nearest."}};
  Number blur{{.name = "blurSize",
               .unit = "px",
               .min = 0,
               .max = 120,
               .initial = kAuto,
               .about = "The radius of a particle that is far out of focus."}};
  Number trail{{.name = "trail",
                .unit = "px",
                .min = 0,
                .max = 400,
                .initial = kAuto,
                .about = "The length of the line behind a middling particle."}};
  Number haze{{.name = "haze",
               .unit = "",
               .min = 0,
               .max = 2,
               .initial = 1,
               .about = "How bright the mist behind them is. At 0 there are only particles."}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "gold",
     .about = "A stream of gold dust, on warm black.",
     .values = "background: #0b0604; color: #ff8324; endColor: #ffb547"},
    {.name = "snow",
     .about = "Soft flakes that wander down a winter night.",
     .values = "background: #08122a; form: snow; color: #8fbcff; endColor: #e6f0ff; size: 1.3"},
    {.name = "rain",
     .about = "Fine, slanting rain, over mist.",
     .values = "background: #060d14; form: rain; color: #5fa8d8; endColor: #a9c4f5"},
    {.name = "embers",
     .about = "Sparks that rise from a fire below.",
     .values = "background: #0d0504; form: embers; color: #ff3d14; endColor: #ffb238"},
    {.name = "fireflies",
     .about = "Slow lights that come and go over a meadow.",
     .values = "background: #03100f; form: fireflies; color: #3fd68f; endColor: #f0f058"},
    {.name = "bokeh",
     .about = "City lights, far out of focus.",
     .values = "background: #0a0818; form: bokeh; color: #3f6bff; endColor: #ff5c8a"},
    {.name = "warp",
     .about = "Stars that stream past.",
     .values = "background: #04050f; form: warp; color: #58c4ff; endColor: #b07cff; size: 0.7"},
    {.name = "flow",
     .about = "The fine trails of a flow field.",
     .values = "background: #0c0616; form: flow; color: #ff8a4c; endColor: #9a5cff"},
    {.name = "ink",
     .about = "The same trails in ink, for a light page.",
     .values = "background: #faf7f0; form: flow; color: #1d49b8; endColor: #e0483a"},
    {.name = "quiet",
     .about = "A little faint dust, to stand behind a headline.",
     .values = "background: #090b14; color: #8fb0f08c; endColor: #b49cf08c; size: 0.9"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #4a76c580; endColor: #8468cc80; size: 0.9"},
});

}  // namespace backlit::drift
