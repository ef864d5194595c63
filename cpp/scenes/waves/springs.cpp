#include "scenes/waves/springs.hpp"

namespace backlit::waves {
namespace {

/// In CSS pixels. When no point is further than this from rest, for two steps, all is at rest.
constexpr float kUnseen = 0.004F;

}  // namespace

void Springs::resize(int rows, int columns) {
  if (rows != rows_ || columns != columns_) {
    rows_ = rows;
    columns_ = columns;
    settle();
  }
}

void Springs::settle() {
  now_.assign((rows_ + 2) * stride(), 0);
  before_.assign(now_.size(), 0);
  atRest_ = true;
}

void Springs::push(int row, int column, Float4 distance) {
  float* points = &before_[indexOf(row, column)];
  store(points, load(points) - distance);
  atRest_ = false;
}

void Springs::step(const Stiffness& stiffness, float seconds) {
  if (atRest_) {
    return;
  }
  const auto squared = [&](float rate) { return rate * rate * seconds * seconds; };
  const float along = squared(stiffness.speed);
  const float across = stiffness.woven ? along : 0;
  const float back = squared(stiffness.pitch) + (2 * (along + across));
  const float kept = 1 - (stiffness.damping * seconds);
  Float4 furthest{};
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; column += kLanes) {
      const float* here = &now_[indexOf(row, column)];
      float* other = &before_[indexOf(row, column)];
      const Float4 now = load(here);
      const Float4 pull = (along * (load(here - 1) + load(here + 1))) +
                          (across * (load(here - stride()) + load(here + stride()))) - (back * now);
      const Float4 next = now + (kept * (now - load(other))) + pull;
      store(other, next);
      furthest = max(furthest, max(abs(now), abs(next)));
    }
  }
  now_.swap(before_);
  if (!any(furthest > kUnseen)) {
    settle();
  }
}

}  // namespace backlit::waves
