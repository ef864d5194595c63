// A bounded fuzz run, for the sanitizers to watch: no text may trap or hang the readers.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "glsl/declaration.hpp"
#include "glsl/dialect.hpp"
#include "glsl/tokens.hpp"

using namespace backlit;
using namespace backlit::glsl;

namespace {

constexpr auto kPieces = std::to_array<std::string_view>({"uniform ",   "uniform float ",
                                                          "vec3 ",      "highp ",
                                                          "x",          "y",
                                                          "iTime",      ";",
                                                          ",",          "[",
                                                          "]",          "(",
                                                          ")",          "{",
                                                          "}",          "=",
                                                          " ",          "\n",
                                                          "\r",         "\\",
                                                          "//",         "/*",
                                                          "*/",         "/",
                                                          "#",          "version ",
                                                          "300",        "extension",
                                                          "void main",  "mainImage",
                                                          "backbuffer", "color",
                                                          "..",         ".",
                                                          "-",          "1",
                                                          "e",          "\xc2",
                                                          "\xe2\x80",   "\xa0",
                                                          "257",        "4sXGR8",
                                                          "buffer",     "0a40562379b6"});

std::string junk(Random& random, int mostPieces) {
  std::string text;
  for (int count = random.below(mostPieces + 1); count > 0; --count) {
    text += random.chance(0.05F) ? std::string(1, char(random.bits()))
                                 : kPieces[random.below(kPieces.size())];
  }
  return text;
}

bool liesIn(std::string_view part, std::string_view whole) {
  return part.empty() ||
         (part.data() >= whole.data() && part.data() + part.size() <= whole.data() + whole.size());
}

/// Everything that the engine does with a project.
bool readsSafely(Project& project) {
  project.finish();
  bool holds = project.uniforms().size() <= kMaxUniforms + 1;
  for (const Uniform& uniform : project.uniforms()) {
    const Declaration said = declarationIn(uniform.comment, 3);
    holds &= !uniform.type.empty() && !uniform.name.empty();
    for (const std::string_view part : {said.low, said.high, said.initial, said.about}) {
      holds &= liesIn(part, uniform.comment);
    }
  }
  Stages stages;
  int readings = 0;
  while (assemble(project, kImage, readings, stages)) {
    ++readings;
  }
  return holds && readings >= 1 && readings <= 4;
}

}  // namespace

TEST_CASE("the tokens of any text are that text, and cleaning moves no line") {
  Random random(1);
  for (int round = 0; round < 20000; ++round) {
    const std::string text = junk(random, 30);
    // With no terminator after it, so that the sanitizer sees a read past the end.
    const std::vector<char> exact(text.begin(), text.end());
    std::string joined;
    for (std::string_view rest(exact); !rest.empty();) {
      joined += takeToken(rest).text;
    }
    std::string cleaned;
    appendCleaned(std::string_view(exact), cleaned);
    const auto keeps = [](char before, char after) {
      return after == before || (after == ' ' && before != '\n' && before != '\r');
    };
    REQUIRE(joined == text);
    REQUIRE(std::ranges::equal(text, cleaned, keeps));
    REQUIRE(liesIn(declarationIn(std::string_view(exact), 4).about, std::string_view(exact)));
  }
}

TEST_CASE("any passes and inputs are read or refused") {
  Random random(2);
  constexpr std::array kTypes{"", "image", "buffer", "common", "cubemap", "sound"};
  for (int round = 0; round < 5000; ++round) {
    Project project;
    for (int count = random.below(7); count > 0; --count) {
      const int pass =
          project.addPass(kTypes[random.below(kTypes.size())], junk(random, 1), junk(random, 60));
      project.addInput(pass, random.below(8) - 2, junk(random, 1), junk(random, 1), junk(random, 3),
                       {});
    }
    project.giveChannel(random.below(kChannels), Feed::Previous);
    REQUIRE(readsSafely(project));
  }
}

// Reading any of these in quadratic time would take hours.
TEST_CASE("a megabyte of one awkward thing is read") {
  const std::string piece =
      GENERATE("/*", "//\\\n", "(", "uniform ", "a,", "#", "#version", "1.", " ");
  std::string text = GENERATE("uniform float ", "uniform vec3 a,b,c; // = ");
  while (text.size() < 1'000'000) {
    text += piece;
  }
  Project project;
  project.addPass("", "", text);
  CHECK(readsSafely(project));
}
