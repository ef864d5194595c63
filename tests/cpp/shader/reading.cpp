// Reading a site's sources, comments and exports.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <format>

#include "core/random.hpp"
#include "glsl/declaration.hpp"
#include "glsl/dialect.hpp"

using namespace backlit;
using namespace backlit::glsl;

namespace {

constexpr const char* kToy = "void mainImage(out vec4 c, vec2 p) { c = vec4(1); }";

std::string listed(const std::vector<Uniform>& uniforms) {
  std::string text;
  for (const Uniform& uniform : uniforms) {
    text += std::format("{} {}:{}|", uniform.type, uniform.name, uniform.comment);
  }
  return text;
}

std::string uniformsIn(std::string_view code) {
  Survey found;
  survey(code, found);
  return listed(found.uniforms);
}

std::string said(std::string_view comment, int components) {
  const auto [isColor, low, high, initial, about] = declarationIn(comment, components);
  return std::format("{}|{}|{}|{}|{}", isColor ? "color" : "", low, high, initial, about);
}

/// The start of the fragment shader of each reading, up to the site's own code.
std::vector<std::string> headersOf(std::string_view code) {
  Project project;
  project.addPass("", "", code);
  REQUIRE(project.finish() == nullptr);
  std::vector<std::string> headers;
  for (Stages stages; assemble(project, kImage, int(headers.size()), stages);) {
    headers.push_back(stages.fragment.substr(0, stages.fragment.find("#line")));
  }
  return headers;
}

}  // namespace

TEST_CASE("a uniform takes the comment that follows it on its line, and no other") {
  CHECK(uniformsIn("// a\nuniform float x; // b\n// c\nuniform highp vec2 y, z;/* d */ // e") ==
        "float x: b|vec2 y: d |vec2 z: d |");
  CHECK(uniformsIn("uniform float x; uniform int y; // b\r\nuniform bool z;\r// c") ==
        "float x:|int y: b|bool z:|");
  CHECK(uniformsIn("uniform float x, // a\n  y; // b") == "float x: a|float y: b|");
}

TEST_CASE("comments, macros, arrays and repeats declare no uniform") {
  CHECK(uniformsIn("// uniform float a;\n/* uniform float b; */ // \\\nuniform float c;\n"
                   "#define D \\\r\n uniform float d;\nuniform float e[N], f;uniform float f;"
                   "float uniformity;") == "float f:|");
}

TEST_CASE("any way of spacing declarations reads the same") {
  Random random(GENERATE(range(0, 100)));
  constexpr std::array kGaps{" ", "\t", "  ", "\xc2\xa0", " \\\n", "\xe2\x80\x8b"};
  constexpr std::array kEnds{"\n", "\r\n", "\r", "\nfloat f(float g) { return g; }\n"};
  constexpr std::array kTypes{"float", "int", "vec3", "bool", "sampler2D"};
  std::string code;
  std::string expected;
  for (int index = random.below(kMaxUniforms); index >= 0; --index) {
    const char* type = kTypes[random.below(kTypes.size())];
    const char* gap = kGaps[random.below(kGaps.size())];
    const std::string comment = random.chance(0.5F) ? std::format(" é {};", random.bits()) : "";
    code += std::format("uniform{0}{1}{0}{2}{0}u{3};{4}{5}{6}", gap,
                        random.chance(0.3F) ? "lowp" : "", type, index,
                        comment.empty() ? "" : " //", comment, kEnds[random.below(kEnds.size())]);
    expected += std::format("{} u{}:{}|", type, index, comment);
  }
  CHECK(uniformsIn(code) == expected);
}

TEST_CASE("a comment declares a range or a colour, a default and a description") {
  CHECK(said(" 0..2 = 0.8  How far.", 1) == "|0|2|0.8|How far.");
  CHECK(said("-1.5 .. 1e-2=-1", 1) == "|-1.5|1e-2|-1|");
  CHECK(said("0...5", 1) == "|0.|5||");
  CHECK(said("\tColour = rgb(1 2 3 / 50%) Tint", 3) == "color|||rgb(1 2 3 / 50%)|Tint");
  CHECK(said(" color = 1, 0.5, 0 Tint", 3) == "color|||1, 0.5, 0|Tint");
  CHECK(said(" color of the sky", 4) == "color||||color of the sky");
  CHECK(said(" color speed", 1) == "||||color speed");
  CHECK(said("0..1 = 0.5, .25 2 ends", 2) == "|0|1|0.5, .25|2 ends");
  CHECK(said("= vec2(1, 2) Where", 2) == "|||vec2(1, 2)|Where");
  CHECK(said(" 3 times a second", 1) == "||||3 times a second");
}

TEST_CASE("any declaration that is written out is read back") {
  Random random(GENERATE(range(0, 200)));
  const auto number = [&] {
    return std::format("{:g}", random.normal(0, 1) * (random.chance(0.2F) ? 1e-6 : 10));
  };
  const auto gap = [&] { return std::string(random.below(3), ' '); };
  const std::string low = number();
  const std::string high = number();
  const int components = 1 + random.below(4);
  std::string initial = number();
  for (int component = 1; component < components; ++component) {
    initial += (random.chance(0.5F) ? ", " : " ") + number();
  }
  CHECK(said(gap() + low + gap() + ".." + gap() + high + gap() + "=" + gap() + initial +
                 " About = it",
             components) == std::format("|{}|{}|{}|About = it", low, high, initial));
}

TEST_CASE("cleaning keeps the lines, and all that a compiler must see") {
  std::string text;
  appendCleaned(
      "\xef\xbb\xbf # version 300 es\r\n#extension A : enable // é\na\xc2\xa0=\xe2\x88\x92"
      "1;\n#define version",
      text);
  CHECK(text ==
        "                    \r\n                      //   \na  =\xe2\x88\x92"
        "1;\n#define version");
}

TEST_CASE("the dialect is told from the code") {
  const auto toy = headersOf(kToy);
  REQUIRE(toy.size() == 2);
  CHECK(toy[0].contains("void main()"));
  CHECK_FALSE(toy[1].contains("void main()"));

  const auto old = headersOf("// mainImage\nvoid main() { gl_FragColor = vec4(1); }");
  REQUIRE(old.size() == 2);
  CHECK_FALSE(old[0].contains("#version"));
  CHECK(old[1].contains("#define gl_FragColor"));
  CHECK(headersOf("#version 300 es\nout vec4 c; void main() {}").size() == 1);
}

TEST_CASE("our names give way to the author's, but not to a local one or a use") {
  const auto header = headersOf(std::string("float a, iScroll; vec4 iColors(float iTime) {} "
                                            "vec2 b = iPointer; uniform vec2 iResolution;") +
                                kToy)[0];
  for (const char* name : {"iScroll", "iColors[", "iResolution"}) {
    CHECK_FALSE(header.contains(name));
  }
  CHECK(header.contains("iTime;"));
  CHECK(header.contains("iPointer;"));
}

TEST_CASE("an export's inputs find their buffers, noise and stand-ins") {
  Project project;
  REQUIRE(project.addPass("buffer", "XsXGR8", kToy) == 1);
  REQUIRE(project.addPass("sound", "", "") < 0);
  REQUIRE(project.addPass("image", "", kToy) == kImage);
  project.addInput(kImage, 0, "buffer", "258", "/media/previz/buffer01.png", {});
  project.addInput(kImage, 1, "texture", "30", "/media/a/f735bee5b64ef98879dc.png", {});
  project.addInput(kImage, 2, "texture", "257", "/media/a/0123.jpg", {});
  project.addInput(1, 1, "cubemap", "22", "/media/a/4567.jpg", {});
  project.addInput(1, 2, "musicstream", "9", "", {});
  project.giveChannel(1, Feed::Picture);
  project.giveChannel(2, Feed::Picture);
  REQUIRE(project.finish() == nullptr);
  const auto feeds = [&](int pass) {
    const auto& channels = project.pass(pass).channels;
    return std::array{channels[0].feed, channels[1].feed, channels[2].feed, channels[3].feed};
  };
  using enum Feed;
  CHECK(feeds(kImage) == std::array{Feed(1), ColorNoise256, Picture, Nothing});
  CHECK(feeds(1) == std::array{Nothing, StandInCube, Silence, Nothing});
  CHECK(project.hasState());
}

TEST_CASE("64 uniforms are taken, and 65 refused, counted over all passes") {
  const int count = GENERATE(64, 65);
  std::array<std::string, 2> codes{"uniform float u0;", kToy};
  for (int index = 0; index < count; ++index) {
    codes[index % 2] += std::format("uniform float u{};", index);
  }
  Project project;
  project.addPass("common", "", codes[0]);
  project.addPass("image", "", codes[1]);
  CHECK((project.finish() == nullptr) == (count == 64));
}
