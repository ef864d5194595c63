#include "glsl/generated.hpp"

#include <array>
#include <utility>

#include "core/random.hpp"

namespace backlit::glsl {
namespace {

constexpr uint32_t kOpaque = 0xff000000;
/// Shaders get 3D noise from one sample of the larger RGBA noise, since red is green from this far
/// along, and blue is alpha.
constexpr ivec2 kLayerShift{37, 17};
constexpr int kHilbertSide = 128;

struct Shape {
  uint16_t width, height, depth;
};
/// From `Feed::Picture` on.
constexpr auto kShapes = std::to_array<Shape>({{1, 1, 1},
                                               {64, 64, 1},
                                               {256, 256, 1},
                                               {64, 64, 1},
                                               {256, 256, 1},
                                               {1024, 1024, 1},
                                               {8, 8, 1},
                                               {32, 32, 32},
                                               {32, 32, 32},
                                               {256, 3, 1},
                                               {512, 2, 1},
                                               {256, 256, 1},
                                               {64, 64, 6}});

uint32_t white(int x, int y, int z) {
  return Random(uint64_t(x) + (uint64_t(y) << 16), z).bits();
}

/// Roberts's golden-ratio sequence along a Hilbert curve: even, and with no low frequencies.
uint32_t blue(int x, int y) {
  uint32_t along = (x / kHilbertSide) + (y / kHilbertSide * 8);
  for (int half = kHilbertSide / 2; half > 0; half /= 2) {
    const int right = (x & half) != 0 ? 1 : 0;
    const int up = (y & half) != 0 ? 1 : 0;
    along = (along * 4) + ((3 * right) ^ up);
    if (up == 0) {
      y = std::exchange(x, y ^ -right) ^ -right;
    }
  }
  return (along * 0x9e3779b9) >> 24;
}

uint32_t bayer(int x, int y) {
  uint32_t level = 0;
  for (int bit = 0; bit < 3; ++bit) {
    level = (level * 4) + ((((x ^ y) >> bit) & 1) * 2) + ((y >> bit) & 1);
  }
  return level * 4;
}

/// Marble, from waves that bend each other. It repeats every whole unit along each axis.
uint32_t marble(vec3 place) {
  uint32_t texel = kOpaque;
  float wave = 0;
  float sum = 0;
  for (int octave = 1; octave <= 9; ++octave) {
    const float along = place[octave % 3] + (octave % 2 == 0 ? place.x : -place.y * 2);
    const int turns = (octave * octave / 3) + 1;
    wave = sine((kTau * along * float(turns)) + (wave * 1.7F) + (sum * 2));
    sum += wave / float(octave + 2);
  }
  for (int channel = 0; channel < 3; ++channel) {
    const float level = 0.55F - (0.07F * float(channel)) +
                        (0.4F * sine((sum * 1.3F) + (0.3F * float(channel - 1))));
    texel |= uint32_t(level * 255) << (channel * 8);
  }
  return texel;
}

/// Where a texel of a cube map lies on the cube, as the GL specification lays the faces out.
vec3 onCube(vec2 across, int face) {
  const float sign = face % 2 == 0 ? 1 : -1;
  if (face < 2) {
    return {sign, -across.y, -sign * across.x};
  }
  return face < 4 ? vec3(across.x, sign, sign * across.y) : vec3(sign * across.x, -across.y, sign);
}

uint32_t texelOf(Feed feed, int x, int y, int z) {
  switch (feed) {
    case Feed::GreyNoise64:
    case Feed::GreyNoise256:
    case Feed::GreyVolume:
      return kOpaque | (white(x, y, z) & 0xff);
    case Feed::ColorNoise64:
    case Feed::ColorVolume:
      return white(x, y, z);
    case Feed::ColorNoise256:
      return (white(x, y, 0) & 0xff00ff00) |
             ((white((x + kLayerShift.x) % 256, (y + kLayerShift.y) % 256, 0) >> 8) & 0xff00ff);
    case Feed::BlueNoise:
      return blue(x, y) | (blue(y + 41, x + 23) << 8) | (blue(x + 83, y + 59) << 16) |
             (blue(y + 13, x + 101) << 24);
    case Feed::Bayer:
      return kOpaque | bayer(x, y);
    case Feed::Silence:
      // The second row is the waveform, which rests at a half.
      return kOpaque | (y * 128);
    case Feed::StandIn:
    case Feed::StandInCube:
      return marble(feed == Feed::StandIn ? vec3(x, y, 0) / 256.F
                                          : onCube((vec2(x, y) - 31.5F) / 32.F, z) / 9.F);
    default:
      return kOpaque;
  }
}

}  // namespace

Texels generate(Feed feed, bool flipped) {
  const auto [width, height, depth] = kShapes[std::max(int(feed) - int(Feed::Picture), 0)];
  Texels texels{.size = {width, height, depth},
                .rgba = std::vector<uint32_t>(size_t(width) * height * depth)};
  const bool flips = flipped && depth == 1 && feed != Feed::Silence;
  for (int index = 0; index < int(texels.rgba.size()); ++index) {
    const int row = index / width % height;
    texels.rgba[index] =
        texelOf(feed, index % width, flips ? height - 1 - row : row, index / width / height);
  }
  return texels;
}

}  // namespace backlit::glsl
