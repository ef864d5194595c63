// The lattice's options and presets.
#pragma once

#include <array>

#include "core/scene.hpp"
#include "scenes/lattice/choices.hpp"

namespace backlit::lattice {

inline constexpr About kAbout{
    .summary = "A space-gothic engraving grown from a seed, under one travelling light.",
    .background = "#030305",
    .maskTint = 0.09F,
    .effectGain = 1.5F,
};

struct Options {
  Color color{{.name = "color",
               .initial = "#f1f3f8",
               .onLight = "#15130f",
               .role = {.place = 0, .tone = Tone::Strong},
               .about = "The lattices, where the light reaches them."}};
  Color skyColor{{.name = "skyColor",
                  .initial = "#dfe7ff",
                  .onLight = "#2b2a30",
                  .role = {.place = 1, .tone = Tone::Body},
                  .about = "The stars and the celestial bodies."}};
  Choice<Primitive> primitive{{.name = "primitive",
                               .choices = kPrimitiveNames,
                               .initial = kAuto,
                               .about = "The shape that the centre piece grows from."}};
  Text stages{{.name = "stages",
               .pattern = "auto|[ptc]{1,24}",
               .allowed = "auto, or 1 to 24 of the letters P, T and C",
               .initial = "auto",
               .about = "How the centre piece is subdivided, one letter a stage: P is a pyramid, T "
                        "is tapered and open, and C is tapered and capped."}};
  Number size{{.name = "size",
               .unit = "",
               .min = 0.25F,
               .max = 8,
               .initial = 1,
               .about = "Scales the centre piece."}};
  Number offset{{.name = "offset",
                 .unit = "",
                 .min = -4,
                 .max = 4,
                 .initial = 0,
                 .about = "Moves its middle to the left (-1) or right (1) edge, or beyond."}};
  Number offsetY{{.name = "offsetY",
                  .unit = "",
                  .min = -4,
                  .max = 4,
                  .initial = 0,
                  .about = "The same, to the top (-1) or the bottom (1)."}};
  Flag makeRoom{
      {.name = "makeRoom",
       .initial = false,
       .about = "Moves the centre piece from behind the page's text, and shrinks it if it must."}};
  Choice<Framing> frame{{.name = "frame",
                         .choices = kFramingNames,
                         .initial = kAuto,
                         .about = "The lattice that is fitted to the edges."}};
  Number moat{{.name = "moat",
               .unit = "",
               .min = 0,
               .max = 0.95F,
               .initial = 0,
               .about = "The share of the width and the height that the frame must leave clear."}};
  Choice<Explosion> explosion{{.name = "explosion",
                               .choices = kExplosionNames,
                               .initial = kAuto,
                               .about = "How the lattices are blown apart."}};
  ChoiceList celestial{
      {.name = "celestial", .choices = kCelestialNames, .about = "The bodies in the sky."}};
  Number stars{{.name = "stars",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 1,
                .about = "How bright the stars are."}};
  Choice<Side> light{{.name = "light",
                      .choices = kSideNames,
                      .initial = kAuto,
                      .about = "The side that the light starts from."}};
  Number ambient{
      {.name = "ambient",
       .unit = "",
       .min = 0,
       .max = 1,
       .initial = 0.065F,
       .about = "How much of a member shows in shadow. Ink on a light page shows more."}};
  Integer shadowSize{{.name = "shadowSize",
                      .unit = "texels",
                      .min = 0,
                      .max = 4096,
                      .initial = kAuto,
                      .about = "The side of the shadow map, which by default follows the size of "
                               "the canvas. 0 turns shadows off."}};
  Choice<Aspect> aspect{{.name = "aspect",
                         .choices = kAspectNames,
                         .initial = Aspect::Fill,
                         .about = "Fill the box, or hold a shape in the middle of it: 3:4, 1:1, "
                                  "3:2, or whichever of those the seed chose."}};
  Number thickness{{.name = "thickness",
                    .unit = "",
                    .min = 0.2F,
                    .max = 4,
                    .initial = 1,
                    .about = "Scales the width of the members, and so of their shadows."}};
  Number bloom{{.name = "bloom",
                .unit = "",
                .min = 0,
                .max = 2,
                .initial = 0.3F,
                .about = "The haze around what is lit."}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "ink",
     .about = "A filigree globe in indigo ink, which stands beside the text on a light page.",
     .values = "background: #f8f4ea; color: #1d2b64; skyColor: #c07f1a; thickness: 0.3; ambient: "
               "0.07; bloom: 0.1; primitive: dodecahedron; stages: TTP; celestial: none; "
               "explosion: none; frame: none; makeRoom: true; size: 1.8; stars: 0"},
    {.name = "headline",
     .about =
         "A deep frame of hairlines and a veil of stars, which keep the middle clear for text.",
     .values = "background: #04060f; color: #7f95d6; skyColor: #6f86d8; primitive: none; frame: "
               "dominating; moat: 0.55; explosion: none; celestial: nebula; thickness: 0.3; "
               "ambient: 0.12; bloom: 1.2"},
    {.name = "reliquary",
     .about = "A gold emblem on midnight blue, which stands beside the text.",
     .values = "background: #050814; color: #ffc766; skyColor: #8fb4ff; frame: none; explosion: "
               "none; ambient: 0.08; bloom: 1.4; primitive: octahedron; stages: TTP; thickness: "
               "0.3; celestial: nebula; makeRoom: true; size: 1.5; stars: 0.5"},
    {.name = "wreck",
     .about = "A copper globe, pierced, before a burning nebula.",
     .values = "background: #080304; color: #ffb08a; skyColor: #ff5a1f; frame: none; explosion: "
               "point; celestial: nebula; thickness: 0.35; ambient: 0.04; bloom: 1.5; primitive: "
               "dodecahedron; stages: TTP; makeRoom: true; size: 1.5; stars: 0.5"},
    {.name = "dome",
     .about = "A great dome that rises from the foot of the box, under a veil of stars.",
     .values = "background: #04060f; color: #8fa5f0; skyColor: #6f86d8; primitive: dodecahedron; "
               "frame: none; explosion: none; stages: TTTP; size: 2.5; offsetY: 1.5; celestial: "
               "nebula; stars: 0.8; thickness: 0.5; ambient: 0.12; bloom: 1.2; makeRoom: true"},
    {.name = "rosette",
     .about = "Gold hairlines from edge to edge, as in a rose window.",
     .values = "background: #050814; color: #ffc76699; primitive: dodecahedron; frame: none; "
               "explosion: none; stages: TTP; size: 5; celestial: none; stars: 0; thickness: 0.3; "
               "ambient: 0.05; bloom: 1.2"},
    {.name = "quiet",
     .about = "A dome of hairlines, to stand beneath a headline.",
     .values = "background: #080b14; color: #9db2e6b3; skyColor: #9db2e6; primitive: dodecahedron; "
               "frame: none; explosion: none; celestial: none; stars: 0.15; thickness: 0.3; "
               "ambient: 0.15; bloom: 0.8; stages: TTTP; size: 2.5; offsetY: 1.5; makeRoom: true"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; color: #33508f73; skyColor: #8fa3cc; primitive: dodecahedron; "
               "frame: none; explosion: none; celestial: none; stars: 0; thickness: 0.3; ambient: "
               "0.15; bloom: 0.1; stages: TTTP; size: 2.5; offsetY: 1.5; makeRoom: true"},
});

}  // namespace backlit::lattice
