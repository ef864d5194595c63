#include "core/math.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace backlit {
namespace {

constexpr int kMantissaBits = 23;
constexpr int kExponentBias = 127;

}  // namespace

// Folded onto a quarter turn, where the Taylor series is good to a float's last digit.
float sine(double radians) {
  double turns = radians * (0.5 * std::numbers::inv_pi);
  turns -= std::floor(turns + 0.5);
  if (std::abs(turns) > 0.25) {
    turns = std::copysign(0.5, turns) - turns;
  }
  const double x = turns * (2 * std::numbers::pi);
  double sum = 1;
  for (int n = 12; n > 0; n -= 2) {
    sum = 1 - (sum * x * x * (1.0 / (n * (n + 1))));
  }
  return float(x * sum);
}

float cosine(double radians) {
  return sine(radians + (std::numbers::pi / 2));
}

// Newton's method, from a guess that divides the exponent by three.
float cubeRoot(float value) {
  const float size = std::abs(value);
  if (size == 0) {
    return value;
  }
  constexpr uint32_t kTwoThirdsOfBias = (2U * kExponentBias << kMantissaBits) / 3;
  auto root = std::bit_cast<float>((std::bit_cast<uint32_t>(size) / 3) + kTwoThirdsOfBias);
  for (int pass = 0; pass < 3; ++pass) {
    root = (2 * root + size / (root * root)) * (1.F / 3);
  }
  return std::copysign(root, value);
}

// A whole power of two, times the Taylor series of what is left.
float exponential(float power) {
  const double clamped = std::clamp(power, -87.F, 88.F);
  const double doublings = std::floor((clamped * std::numbers::log2e) + 0.5);
  const double rest = clamped - (doublings * std::numbers::ln2);
  double sum = 1;
  for (int n = 7; n > 0; --n) {
    sum = 1 + (sum * rest * (1.0 / n));
  }
  return float(sum) * std::bit_cast<float>((int(doublings) + kExponentBias) << kMantissaBits);
}

// The exponent, plus the inverse hyperbolic tangent series of the mantissa.
float logarithm(float value) {
  const auto bits = std::bit_cast<int32_t>(value);
  const int exponent = (bits >> kMantissaBits) - kExponentBias;
  const double mantissa = std::bit_cast<float>(bits - (exponent * (1 << kMantissaBits)));
  const double x = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int n = 13; n > 0; n -= 2) {
    sum = (1.0 / n) + (sum * x * x);
  }
  return float((2 * x * sum) + (exponent * std::numbers::ln2));
}

}  // namespace backlit
