#include "scenes/fluid/water.hpp"

#include "core/wide_math.hpp"

namespace backlit::fluid {
namespace {

/// For a field whose values are at the cells, and not half way along an axis.
constexpr int kCentered = -1;
/// Keeps the way to an eddy's middle finite where there is no eddy. Values that fade to nothing
/// also stop at about this, short of the subnormal numbers that some processors are slow on.
constexpr float kTiny = 1e-9F;

Float4 flushed(Float4 value) {
  return abs(value) > kTiny ? value : Float4{};
}

}  // namespace

Water::Water(ivec2 size) : spare_(size), pressure_(size) {
  velocity_[0] = velocity_[1] = carried_[0] = carried_[1] = spare_;
}

void Water::step(const Conditions& conditions) {
  for (int axis = 0; axis < 2; ++axis) {
    carryAlong(0, axis, velocity_[axis], spare_, conditions, {});
    carryAlong(1, axis, spare_, carried_[axis], conditions, {});
  }
  confine(conditions);
  project(conditions);
}

void Water::carry(Field& field, const Conditions& conditions, const Cargo& cargo) {
  carryAlong(0, kCentered, field, spare_, conditions, cargo);
  carryAlong(1, kCentered, spare_, field, conditions, cargo);
}

// Each value is read from upstream, on the cubic through the four nearest (Leonard's QUICKEST).
// Written as differences, that needs no gather and no branch.
void Water::carryAlong(int axis, int stagger, const Field& from, Field& to,
                       const Conditions& conditions, const Cargo& cargo) const {
  forEachRow(size(), [&](int y) {
    const int next = axis == 0 ? 1 : from.stride();
    // The four velocities round a value, which may be the same one several times.
    const int back = stagger == axis ? 0 : -next;
    const int aside = stagger == 1 - axis ? from.stride() + 1 - next : 0;
    const float* speeds = velocity_[axis].row(y);
    const float* values = from.row(y);
    float* results = to.row(y);
    const Float4 quarter = splat(conditions.seconds / 4);
    const Float4 drift = splat(conditions.seconds * conditions.current[axis]);
    const Float4 ownSlope = splat(cargo.ramp[axis]);
    const Float4 spreading = splat(cargo.spreading);
    const Float4 kept = splat(cargo.kept);
    for (int x = 0, end = size().x; x < end; x += kLanes) {
      const float* near = speeds + x;
      const Float4 total =
          (load(near) + load(near + back)) + (load(near + aside) + load(near + aside + back));
      const Float4 cells =
          min(max((total * quarter) + drift, splat(-kMostCellsPerStep)), splat(kMostCellsPerStep));
      const float* at = values + x;
      const Float4 here = load(at);
      const Float4 behind = load(at - next);
      const Float4 ahead = load(at + next);
      const Float4 slope = ahead - behind;
      const Float4 bend = (ahead - here) + (behind - here);
      const Float4 third = cells > 0 ? bend - ((here - behind) + (load(at - next - next) - behind))
                                     : ((here - ahead) + (load(at + next + next) - ahead)) - bend;
      const Float4 change = (0.5F * ((cells * bend) - slope)) +
                            ((1.F / 6) * (1 - (cells * cells)) * third) - ownSlope;
      store(results + x,
            flushed((kept * here) + (cells * change) + (spreading * (1 - abs(cells)) * bend)));
    }
  });
}

// Fedkiw, Stam and Jensen's vorticity confinement, and drag. It takes `carried_` to `velocity_`.
void Water::confine(const Conditions& conditions) {
  forEachRow(size(), [&](int y) {
    const float* across = carried_[0].row(y);
    const float* down = carried_[1].row(y);
    float* curls = spare_.row(y);
    for (int x = 0, end = size().x, below = spare_.stride(); x < end; x += kLanes) {
      store(curls + x,
            (load(down + x + 1) - load(down + x)) - (load(across + x + below) - load(across + x)));
    }
  });
  forEachRow(size(), [&](int y) {
    const Float4 kept = splat(1 - (conditions.drag * conditions.seconds));
    const Float4 gain = splat(conditions.confinement * conditions.seconds / 4);
    const float* curls = spare_.row(y);
    const float* across = carried_[0].row(y);
    const float* down = carried_[1].row(y);
    float* newAcross = velocity_[0].row(y);
    float* newDown = velocity_[1].row(y);
    for (int x = 0, end = size().x, below = spare_.stride(); x < end; x += kLanes) {
      const Float4 upperLeft = load(curls + x - below - 1);
      const Float4 upperRight = load(curls + x - below);
      const Float4 lowerLeft = load(curls + x - 1);
      const Float4 lowerRight = load(curls + x);
      const Float4 falling = abs(lowerRight) - abs(upperLeft);
      const Float4 rising = abs(upperRight) - abs(lowerLeft);
      const Float4 towardX = falling + rising;
      const Float4 towardY = falling - rising;
      const Float4 push = gain * ((upperLeft + upperRight) + (lowerLeft + lowerRight)) /
                          sqrt((towardX * towardX) + (towardY * towardY) + kTiny);
      store(newAcross + x, (kept * load(across + x)) + (push * towardY));
      store(newDown + x, (kept * load(down + x)) - (push * towardX));
    }
  });
}

void Water::project(const Conditions& conditions) {
  forEachRow(size(), [&](int y) {
    const float* across = velocity_[0].row(y);
    const float* down = velocity_[1].row(y);
    float* inflow = pressure_.inflow().row(y);
    const vec2 off = (vec2(0, y) - (vec2(size()) / 2.F)) / conditions.springSize;
    const Float4 spring = splat(conditions.spring);
    const float pitch = 1 / conditions.springSize.x;
    Float4 aside = off.x + (pitch * countingFrom(0));
    for (int x = 0, end = size().x, below = spare_.stride(); x < end; x += kLanes) {
      const Float4 inside = max(1 - (off.y * off.y) - (aside * aside), Float4{});
      store(inflow + x, (load(across + x - 1) - load(across + x)) +
                            (load(down + x - below) - load(down + x)) + (spring * inside * inside));
      aside += pitch * kLanes;
    }
  });
  const Field& pressure = pressure_.solve();
  forEachRow(size(), [&](int y) {
    const float* at = pressure.row(y);
    float* across = velocity_[0].row(y);
    float* down = velocity_[1].row(y);
    for (int x = 0, end = size().x, below = spare_.stride(); x < end; x += kLanes) {
      store(across + x, load(across + x) + (load(at + x) - load(at + x + 1)));
      store(down + x, load(down + x) + (load(at + x) - load(at + x + below)));
    }
  });
}

float Water::briskSpeed(vec2 current) const {
  constexpr int kRowsApart = 4;
  Float4 total{};
  for (int y = 0; y < size().y; y += kRowsApart) {
    for (int x = 0; x < size().x; x += kLanes) {
      const Float4 across = load(velocity_[0].row(y) + x) + current.x;
      const Float4 down = load(velocity_[1].row(y) + x) + current.y;
      const Float4 squared = (across * across) + (down * down);
      total += squared * squared;
    }
  }
  return std::sqrt(std::sqrt(sum(total) * kRowsApart / float(size().x * size().y)));
}

}  // namespace backlit::fluid
