// The options of a site's own shader. web/shader reads the first seven, on the page.
#pragma once

#include <array>

#include "core/scene.hpp"
#include "glsl/source.hpp"

namespace backlit::shader {

inline constexpr About kAbout{
    .summary = "Your own fragment shader, or one from Shadertoy, glslCanvas or GLSL Sandbox.",
    .background = "#0b0b14",
    .stillTime = 8,
};

/// The values of a shader's uniforms, in the order that it declares them. The page names each part
/// `uniforms`, then a character for its slot, and then a digit for its component.
struct Uniforms : Custom {
  static constexpr int kFirstColor = glsl::kMaxUniforms;
  static constexpr int kColors = 8;
  /// `iColorCount`, and then the revision of the shader that all these are for.
  static constexpr int kCounts = kFirstColor + kColors;
  static constexpr char kFirstSlot = '0';

  using Custom::Custom;
  std::array<vec4, kCounts + 1> slots{};

  void assignPart(std::string_view part, vec4 color) { slots[part[0] - kFirstSlot] = color; }
  void assignPart(std::string_view part, double number) {
    slots[part[0] - kFirstSlot][part[1] - '0'] = float(number);
  }
  [[nodiscard]] int revision() const { return int(slots[kCounts].y); }
};

struct Channel : Custom {
  constexpr Channel(const char* name, std::string_view about)
      : Custom({.name = name,
                .type = "string | URL",
                .allowed = "an image's URL, `noise` or `previous`",
                .about = about}) {}
  Bitmap picture;

  void assignPart(std::string_view /*part*/, const Bitmap& bitmap) {
    picture = bitmap;
    picture.name = name;
  }
};

struct Options {
  Custom source{{.name = "source",
                 .type = "string",
                 .allowed = "GLSL, or a Shadertoy export as JSON text, of up to 2 MB",
                 .about = "The shader. Without it or `file`, a child script of type "
                          "`x-shader/x-fragment` is read, or else an example shows."}};
  Custom file{{.name = "file",
               .type = "string | URL",
               .allowed = "a URL",
               .about = "Where to fetch `source` from."}};
  Uniforms uniforms{
      {.name = "uniforms",
       .type = "Readonly<Record<string, string | number | boolean | readonly number[] | null | "
               "undefined>> | string",
       .allowed = "an object, or `name: value; ...`",
       .about = "Values for the uniforms that the shader declares."}};
  Channel channel0{"channel0", "What `iChannel0` and `u_tex0` show."};
  Channel channel1{"channel1", "What `iChannel1` and `u_tex1` show."};
  Channel channel2{"channel2", "What `iChannel2` and `u_tex2` show."};
  Channel channel3{"channel3", "What `iChannel3` and `u_tex3` show."};
  Color primary{{.name = "primary",
                 .initial = "#6a5cff",
                 .onLight = "#5a4be0",
                 .role = {.place = 0, .tone = Tone::Body},
                 .about = "`iColors[0]`."}};
  Color secondary{{.name = "secondary",
                   .initial = "#ff5fa8",
                   .onLight = "#f2579b",
                   .role = {.place = 1, .tone = Tone::Body},
                   .about = "`iColors[1]`."}};
  Color accent{{.name = "accent",
                .initial = "#ffb86b",
                .onLight = "#ffa245",
                .role = {.place = 2, .tone = Tone::Body},
                .about = "`iColors[2]`."}};
};

inline constexpr auto kPresets = std::to_array<Preset>({
    {.name = "paper", .about = "For a light page.", .values = "background: #fff"},
    {.name = "lagoon",
     .about = "Blue, teal and mint.",
     .values = "primary: #2563eb; secondary: #14b8a6; accent: #a7f3d0"},
    {.name = "quiet",
     .about = "Dim slate blues, to stand behind a headline.",
     .values = "background: #080b14; primary: #2c4278; secondary: #3a5a96; accent: #55709f"},
    {.name = "quiet-light",
     .about = "The same, for a light page.",
     .values = "background: #fff; primary: #aebfe6; secondary: #c3d0ee; accent: #9fb4d9"},
});

}  // namespace backlit::shader
