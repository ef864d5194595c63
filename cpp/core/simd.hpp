// Four lanes of floats, on GCC's and Clang's vector extensions: SIMD128 in wasm.
// Arithmetic is written with the usual operators. A comparison gives a mask, and `mask ? a : b`
// chooses lane by lane.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace backlit {

inline constexpr int kLanes = 4;

using Float4 = float __attribute__((vector_size(16)));
/// Whole numbers, or a mask whose lanes are all ones or all zeros.
using Int4 = int32_t __attribute__((vector_size(16)));

/// Eight small whole numbers, whose arithmetic wraps round.
using Short8 = uint16_t __attribute__((vector_size(16)));

inline constexpr Int4 kLaneNumbers{0, 1, 2, 3};

/// `count`, rounded up to whole groups of lanes.
constexpr int padded(int count) {
  return (count + kLanes - 1) / kLanes * kLanes;
}

inline Float4 splat(float value) {
  return Float4{value, value, value, value};
}

inline Float4 load(const float* from) {
  Float4 lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(float* to, Float4 lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

inline Short8 load(const uint16_t* from) {
  Short8 lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(uint16_t* to, Short8 lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

/// Stores the low 16 bits of each of four lanes.
inline void storeLowHalves(uint16_t* to, Int4 lanes) {
  const auto halves = std::bit_cast<Short8>(lanes);
  const auto low = __builtin_shufflevector(halves, halves, 0, 2, 4, 6);
  std::memcpy(to, &low, sizeof low);
}

inline Float4 gather(const float* from, Int4 indices) {
  return Float4{from[indices[0]], from[indices[1]], from[indices[2]], from[indices[3]]};
}

// These two are spelled as the comparisons that become one instruction everywhere.
inline Float4 min(Float4 a, Float4 b) {
  return b < a ? b : a;
}
inline Float4 max(Float4 a, Float4 b) {
  return a < b ? b : a;
}

inline float sum(Float4 lanes) {
  return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

// Four things that the extensions cannot say. `bitsOf` sets bit n where lane n of a mask is set,
// and `signsOf` sets bit n to the top bit of lane n, of sixteen.
#ifdef __wasm_simd128__
inline Float4 abs(Float4 lanes) {
  return __builtin_elementwise_abs(lanes);
}
inline Float4 sqrt(Float4 lanes) {
  return __builtin_elementwise_sqrt(lanes);
}
inline unsigned bitsOf(Int4 mask) {
  using Bool4 = bool __attribute__((ext_vector_type(4)));
  return __builtin_bit_cast(uint8_t, __builtin_convertvector(mask < 0, Bool4)) & 0xFU;
}
inline unsigned signsOf(Short8 low, Short8 high) {
  using Signed8 = int16_t __attribute__((vector_size(16)));
  return __builtin_wasm_bitmask_i8x16(__builtin_wasm_narrow_s_i8x16_i16x8(
      std::bit_cast<Signed8>(low), std::bit_cast<Signed8>(high)));
}
#else
// Lane by lane, for the native tests, whose hashes the wasm must match.
inline Float4 abs(Float4 lanes) {
  return Float4{std::abs(lanes[0]), std::abs(lanes[1]), std::abs(lanes[2]), std::abs(lanes[3])};
}
inline Float4 sqrt(Float4 lanes) {
  return Float4{std::sqrt(lanes[0]), std::sqrt(lanes[1]), std::sqrt(lanes[2]), std::sqrt(lanes[3])};
}
inline unsigned bitsOf(Int4 mask) {
  return (mask[0] & 1U) | (mask[1] & 2U) | (mask[2] & 4U) | (mask[3] & 8U);
}
inline unsigned signsOf(Short8 low, Short8 high) {
  unsigned signs = 0;
  for (int lane = 0; lane < 8; ++lane) {
    signs |= ((low[lane] >> 15U) << lane) | ((high[lane] >> 15U) << (lane + 8));
  }
  return signs;
}
#endif

inline bool any(Int4 mask) {
  return bitsOf(mask) != 0;
}

/// Turns four records of four fields into four fields of four lanes, or back.
inline std::array<Float4, 4> transpose(Float4 a, Float4 b, Float4 c, Float4 d) {
  const Float4 lowAb = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  const Float4 lowCd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
  const Float4 highAb = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const Float4 highCd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  return {__builtin_shufflevector(lowAb, lowCd, 0, 1, 4, 5),
          __builtin_shufflevector(lowAb, lowCd, 2, 3, 6, 7),
          __builtin_shufflevector(highAb, highCd, 0, 1, 4, 5),
          __builtin_shufflevector(highAb, highCd, 2, 3, 6, 7)};
}

/// Four points or vectors, side by side.
struct Wide3 {
  Float4 x, y, z;
};

inline Wide3 operator+(const Wide3& a, const Wide3& b) {
  return {.x = a.x + b.x, .y = a.y + b.y, .z = a.z + b.z};
}
inline Wide3 operator-(const Wide3& a, const Wide3& b) {
  return {.x = a.x - b.x, .y = a.y - b.y, .z = a.z - b.z};
}
inline Wide3 operator*(const Wide3& a, Float4 scale) {
  return {.x = a.x * scale, .y = a.y * scale, .z = a.z * scale};
}
inline Float4 dot(const Wide3& a, const Wide3& b) {
  return (a.x * b.x) + (a.y * b.y) + (a.z * b.z);
}
inline Wide3 cross(const Wide3& a, const Wide3& b) {
  return {.x = (a.y * b.z) - (a.z * b.y),
          .y = (a.z * b.x) - (a.x * b.z),
          .z = (a.x * b.y) - (a.y * b.x)};
}
inline Wide3 choose(Int4 mask, const Wide3& a, const Wide3& b) {
  return {.x = mask ? a.x : b.x, .y = mask ? a.y : b.y, .z = mask ? a.z : b.z};
}

}  // namespace backlit
