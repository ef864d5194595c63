// The textures that stand in for Shadertoy's.
#include "glsl/generated.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

using namespace backlit;
using namespace backlit::glsl;

namespace {

int level(const Texels& texels, int x, int y, int channel) {
  const uint32_t texel = texels.rgba[(y % texels.size.y * texels.size.x) + (x % texels.size.x)];
  return int(texel >> (8 * channel)) & 255;
}

/// How far the means of 8 by 8 blocks lie from the middle level, as a root mean square.
double blotchiness(const Texels& texels, int channel) {
  double squares = 0;
  for (int block = 0; block < 32 * 32; ++block) {
    double sum = 0;
    for (int at = 0; at < 64; ++at) {
      sum +=
          level(texels, (block % 32 * 8) + (at % 8) + 3, (block / 32 * 8) + (at / 8) + 5, channel) -
          127.5;
    }
    squares += sum * sum / (64 * 64);
  }
  return std::sqrt(squares / (32 * 32));
}

}  // namespace

TEST_CASE("in the larger RGBA noise, red is green from 37 and 17 further on, and blue is alpha") {
  const bool flipped = GENERATE(false, true);
  const Texels noise = generate(Feed::ColorNoise256, flipped);
  const int rows = flipped ? 256 - 17 : 17;
  int matches = 0;
  for (int at = 0; at < 256 * 256; ++at) {
    for (const int channel : {0, 2}) {
      matches += level(noise, at % 256, at / 256, channel) ==
                         level(noise, (at % 256) + 37, (at / 256) + rows, channel + 1)
                     ? 1
                     : 0;
    }
  }
  CHECK(matches == 2 * 256 * 256);
}

TEST_CASE("white noise has the variance of uniform bytes, and blue noise far less in the large") {
  // A uniform byte deviates by 256 / sqrt(12), and a mean of 64 by an eighth of that.
  constexpr double kWhite = 9.24;
  const Texels white = generate(Feed::ColorNoise256, false);
  const Texels blue = generate(Feed::BlueNoise, false);
  for (int channel = 0; channel < 4; ++channel) {
    CHECK(std::abs(blotchiness(white, channel) - kWhite) < 0.7);
    CHECK(blotchiness(blue, channel) < kWhite / 2);
  }
}

TEST_CASE("the Bayer matrix has each of its 64 levels once, and grey is red alone") {
  const Texels bayer = generate(Feed::Bayer, false);
  CHECK(std::set(bayer.rgba.begin(), bayer.rgba.end()).size() == 64);
  CHECK(std::array{level(bayer, 0, 0, 0), level(bayer, 1, 1, 0), level(bayer, 1, 0, 0),
                   level(bayer, 0, 1, 0)} == std::array{0, 64, 128, 192});
  for (const uint32_t texel : generate(Feed::GreyNoise64, false).rgba) {
    REQUIRE(texel >> 8 == 0xff0000);
  }
}
