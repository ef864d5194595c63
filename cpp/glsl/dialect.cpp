#include "glsl/dialect.hpp"

namespace backlit::glsl {
namespace {

enum class Dialect : uint8_t {
  Shadertoy,
  /// As the site once was: `main` comes last, so `mainImage` may be a macro.
  OldShadertoy,
  Version1,
  Version3,
  None,
};

constexpr const char* kVersion3Line = "#version 300 es\n";
constexpr const char* kPrecision = "precision highp float;precision highp int;\n";
/// Names that version 3.00 dropped, and those that it took for itself.
constexpr const char* kOldWords =
    "#define texture2D texture\n#define textureCube texture\n"
    "#define sample backlit_sample\n#define filter backlit_filter\n";
constexpr const char* kToyMain =
    "void main(){vec4 backlit_c=vec4(0,0,0,1);mainImage(backlit_c,gl_FragCoord.xy);"
    "backlit_pixel=backlit_c;}\n";
constexpr const char* kVertex =
    "attribute vec2 corner;uniform vec2 backlit_span;varying vec2 v_texcoord,surfacePosition;"
    "void main(){v_texcoord=corner;surfacePosition=(corner-.5)*backlit_span;"
    "gl_Position=vec4(corner*2.-1.,0,1);}";

Dialect dialectOf(uint32_t signs, bool isExport, int reading) {
  using enum Dialect;
  static constexpr std::array kReadings{Version1, Version3, Shadertoy, OldShadertoy};
  const bool hasMain = !isExport && (signs & kMain) != 0;
  const int first = !hasMain ? 2 : (signs & kVersion3) != 0 ? 1 : 0;
  const int end = hasMain && (signs & kMainImage) == 0 ? 2 : 4;
  return first + reading < end ? kReadings[first + reading] : None;
}

void declareInputs(const Pass& pass, uint32_t leftOut, std::string& text) {
  for (int index = 0; index < int(kProvided.size()); ++index) {
    const char* type = kProvided[index].type;
    if (const int channel = index - kFirstChannel; channel >= 0 && channel < kChannels) {
      type = pass.channels[channel].isVolume() ? "highp sampler3D" : type;
      type = pass.channels[channel].feed == Feed::StandInCube ? "highp samplerCube" : type;
    }
    if ((leftOut & (1U << index)) == 0) {
      for (const char* part :
           {"uniform ", type, " ", kProvided[index].name, kProvided[index].length, ";"}) {
        text += part;
      }
    }
  }
}

}  // namespace

bool assemble(const Project& project, int pass, int reading, Stages& stages) {
  using enum Dialect;
  const Pass& source = project.pass(pass);
  const Dialect dialect = dialectOf(source.survey.signs, project.isExport(), reading);
  if (dialect == None) {
    return false;
  }
  const auto add = [&](bool wanted, const char* part) { stages.fragment += wanted ? part : ""; };
  const bool isToy = dialect == Shadertoy || dialect == OldShadertoy;
  const bool writesFragColor = dialect == Version3 && (source.survey.signs & kFragColor) != 0;

  stages.vertex =
      dialect == Version1 ? "" : "#version 300 es\n#define attribute in\n#define varying out\n";
  stages.vertex += kPrecision;
  stages.vertex += kVertex;

  stages.fragment.clear();
  add(dialect != Version1, kVersion3Line);
  add(true, kPrecision);
  add(dialect != Version1, "precision highp sampler3D;precision highp sampler2D;\n");
  add(dialect == Version3, "#define varying in\n");
  add(dialect == Version3 || dialect == OldShadertoy, kOldWords);
  add(isToy || writesFragColor, "out vec4 backlit_pixel;\n");
  add(writesFragColor, "#define gl_FragColor backlit_pixel\n");
  add(isToy, project.isFast ? "#define HW_PERFORMANCE 1\n" : "#define HW_PERFORMANCE 0\n");
  // What looks like its own declaration of one of Shadertoy's names may be switched off by an
  // `#if`.
  const uint32_t heeded = dialect == OldShadertoy ? ~0U << kShadertoys : ~0U;
  declareInputs(source, source.survey.declared & heeded, stages.fragment);
  add(dialect == Shadertoy, "void mainImage(out vec4,vec2);");
  add(dialect == Shadertoy, kToyMain);

  static_assert(kCommonString == 1 && kPassString == 2);
  add(true, "\n#line 1 1\n");
  appendCleaned(project.common(), stages.fragment);
  add(true, "\n\n#line 1 2\n");
  appendCleaned(source.code, stages.fragment);
  add(true, "\n\n");
  add(dialect == OldShadertoy, kToyMain);
  return true;
}

}  // namespace backlit::glsl
