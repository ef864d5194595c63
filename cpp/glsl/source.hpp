// Reads a site's GLSL, once and in linear time, for what is needed to run it. It never judges the
// code: that is the compiler's job.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace backlit::glsl {

inline constexpr int kMaxUniforms = 64;

struct Provided {
  const char *type, *name;
  const char* length = "";
};

/// What is declared for a source that does not declare it itself. Shadertoy's come first.
inline constexpr auto kProvided = std::to_array<Provided>({
    {"vec3", "iResolution"},
    {"float", "iTime"},
    {"float", "iTimeDelta"},
    {"int", "iFrame"},
    {"float", "iFrameRate"},
    {"vec4", "iMouse"},
    {"vec4", "iDate"},
    {"float", "iSampleRate"},
    {"float", "iChannelTime", "[4]"},
    {"vec3", "iChannelResolution", "[4]"},
    {"sampler2D", "iChannel0"},
    {"sampler2D", "iChannel1"},
    {"sampler2D", "iChannel2"},
    {"sampler2D", "iChannel3"},
    {"float", "iGlobalTime"},
    {"vec4", "iColors", "[8]"},
    {"int", "iColorCount"},
    {"vec4", "iBackground"},
    {"vec2", "iPointer"},
    {"float", "iScroll"},
});
inline constexpr int kFirstChannel = 10;
inline constexpr int kShadertoys = 14;

/// Words whose presence tells the dialect. They are the bits of `Survey::signs`.
enum Sign : uint8_t {
  kMain = 1,
  kMainImage = 2,
  kFragColor = 4,
  kBackbuffer = 8,
  kVersion3 = 16,
};

/// A uniform that the source declares. Its text lies in the source.
struct Uniform {
  std::string_view type, name;
  std::string_view comment;  ///< The one that follows it on its line, without its marks.
};

struct Survey {
  uint32_t signs = 0;
  uint32_t declared = 0;  ///< A bit for each of `kProvided`.
  /// Each name once, and no arrays. It stops at one more than `kMaxUniforms`.
  std::vector<Uniform> uniforms;
};

/// Adds what `code` holds to the survey, which then points into it.
void survey(std::string_view code, Survey& into);

/// Appends the code as a compiler takes it after our header: with the same lines, but without
/// `#version`, `#extension`, and the unusual spaces that copying from a page leaves.
void appendCleaned(std::string_view code, std::string& text);

}  // namespace backlit::glsl
