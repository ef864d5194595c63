// A number at each cell of a grid, and the loop that visits them four at a time.
#pragma once

#include <vector>

#include "core/math.hpp"
#include "core/parallel.hpp"
#include "core/simd.hpp"

namespace backlit::fluid {

/// Rows run down the screen. Round them is a border of zeros, so a stencil needs no test for an
/// edge.
class Field {
 public:
  Field() = default;
  [[clang::noinline]] explicit Field(ivec2 size)
      : size_(size),
        stride_(padded(size.x) + (2 * kLanes)),
        values_(size_t(stride_) * (size.y + (2 * kBorderRows))) {}

  [[nodiscard]] ivec2 size() const { return size_; }
  /// From a cell to the one below it.
  [[nodiscard]] int stride() const { return stride_; }
  float* row(int y) { return values_.data() + start(y); }
  [[nodiscard]] const float* row(int y) const { return values_.data() + start(y); }
  [[nodiscard]] const std::vector<float>& values() const { return values_; }
  void clear() { std::memset(values_.data(), 0, values_.size() * sizeof(float)); }

 private:
  static constexpr int kBorderRows = 3;

  [[nodiscard]] int start(int y) const { return (y + kBorderRows) * stride_; }

  ivec2 size_{};
  int stride_ = 0;
  std::vector<float> values_;
};

/// Calls `body(y)` for each row, on every thread. A grid smaller than a block stays on one.
template <class Body>
void forEachRow(ivec2 size, const Body& body) {
  constexpr int kCellsPerBlock = 6000;
  parallelFor(size.y, blockCount(kCellsPerBlock, size.x), [&](int begin, int end) {
    for (int y = begin; y < end; ++y) {
      body(y);
    }
  });
}

}  // namespace backlit::fluid
