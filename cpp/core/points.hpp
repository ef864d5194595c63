// 3D points or vectors as three parallel arrays, which is the layout that SIMD loops want.
#pragma once

#include <span>
#include <vector>

#include "core/hash.hpp"
#include "core/math.hpp"
#include "core/simd.hpp"

namespace backlit {

inline Wide3 splat(vec3 value) {
  return {.x = splat(value.x), .y = splat(value.y), .z = splat(value.z)};
}

/// Puts `values[order[i]]` at `i`. `scratch` keeps its memory between calls.
template <class Value>
void reorder(std::vector<Value>& values, std::span<const int> order, std::vector<Value>& scratch) {
  scratch.resize(values.size());
  Value* to = scratch.data();
  const Value* from = values.data();
  for (const int index : order) {
    *to++ = from[index];
  }
  values.swap(scratch);
}

/// The arrays as bare pointers. A hot loop takes a copy of this, so that they stay in registers.
template <class Float>
struct PointsView {
  Float* x;
  Float* y;
  Float* z;

  vec3 operator[](int index) const { return {x[index], y[index], z[index]}; }

  [[nodiscard]] Wide3 load(int first) const {
    using backlit::load;
    return {.x = load(x + first), .y = load(y + first), .z = load(z + first)};
  }

  [[nodiscard, gnu::always_inline]] Wide3 gather(Int4 indices) const {
    using backlit::gather;
    return {.x = gather(x, indices), .y = gather(y, indices), .z = gather(z, indices)};
  }

  void store(int first, const Wide3& values) const {
    backlit::store(x + first, values.x);
    backlit::store(y + first, values.y);
    backlit::store(z + first, values.z);
  }
};

/// Four lanes can be loaded or stored from any index below `size()`: the arrays have spare room
/// past the end, whose values mean nothing.
class Points {
 public:
  /// Keeps the points that remain. New ones must be `set`.
  void resize(int count) {
    count_ = count;
    for (std::vector<float>* axis : {&x_, &y_, &z_}) {
      axis->resize(count + kLanes);
    }
  }

  [[nodiscard]] int size() const { return count_; }
  vec3 operator[](int index) const { return view()[index]; }

  void set(int index, vec3 value) {
    x_[index] = value.x;
    y_[index] = value.y;
    z_[index] = value.z;
  }

  PointsView<float> view() { return {.x = x_.data(), .y = y_.data(), .z = z_.data()}; }
  [[nodiscard]] PointsView<const float> view() const {
    return {.x = x_.data(), .y = y_.data(), .z = z_.data()};
  }

  void reorder(std::span<const int> order, std::vector<float>& scratch) {
    for (std::vector<float>* axis : {&x_, &y_, &z_}) {
      backlit::reorder(*axis, order, scratch);
    }
  }

  void hash(Hash& hash) const {
    for (const std::vector<float>* axis : {&x_, &y_, &z_}) {
      hash.addAll(std::span(axis->data(), count_));
    }
  }

 private:
  std::vector<float> x_, y_, z_;
  int count_ = 0;
};

}  // namespace backlit
