#include "scenes/liquid-heart/field.hpp"

#include <algorithm>
#include <array>

#include "scenes/liquid-heart/heart.hpp"

namespace backlit::liquid_heart {
namespace {

constexpr float kCellPerSpacing = 0.8F;
constexpr float kSmallestCell = 0.036F;
constexpr float kMarginCells = 2;
/// Passes of the kernel 1 2 1 along each axis. More across the surface than through it irons out
/// the particles and keeps the waves.
constexpr std::array kBlurPasses{3, 2, 3};
/// Particles keep about this many spacings from the wall, beyond their own half.
constexpr float kWallInset = 0.1F;
/// Where there is less room than this, a stray particle does not wet the wall. The tip is narrow
/// and must always be wet, so this grows with height.
constexpr float kLeastRoomAtTip = 0.02F;
constexpr float kLeastRoomAtTop = 0.4F;

}  // namespace

void Field::build(const Liquid& liquid, float spacing, float swelling, float lookBack) {
  if (spacing != spacing_) {
    fit(spacing);
  }
  std::ranges::fill(weights_, 0.F);
  std::ranges::fill(shines_, 0.F);
  const int row = size_.x;
  const int layer = size_.x * size_.y;
  const std::array corners{0, row, layer, layer + row};
  for (int particle = 0; particle < liquid.count(); ++particle) {
    const vec3 place = (liquid.positionAt(particle, lookBack) - corner_) * (1 / cell_);
    const ivec3 low(place);
    const vec3 over = place - vec3(low);
    const Float4 shares = Float4{1 - over.y, over.y, 1 - over.y, over.y} *
                          Float4{1 - over.z, 1 - over.z, over.z, over.z};
    const float shine = liquid.shine(particle);
    for (int corner = 0; corner < kLanes; ++corner) {
      const int cell = low.x + (low.y * row) + (low.z * layer) + corners[corner];
      const vec2 share = vec2(1 - over.x, over.x) * shares[corner];
      weights_[cell] += share.x;
      weights_[cell + 1] += share.y;
      shines_[cell] += share.x * shine;
      shines_[cell + 1] += share.y * shine;
    }
  }
  blur(weights_);
  blur(shines_);

  const auto byteOf = [](Float4 value) {
    return __builtin_convertvector(min(value + 0.5F, splat(255)), Int4);
  };
  for (size_t first = 0; first < texels_.size(); first += kLanes) {
    const Float4 weight = load(&weights_[first]);
    const Int4 texels = byteOf(weight * swelling * load(&perRoom_[first])) |
                        (byteOf(255 * load(&shines_[first]) / (weight + 1)) << 8);
    storeLowHalves(&texels_[first], texels);
  }
}

bool Field::holds(vec3 point) const {
  const vec3 place = (point - corner_) * (1 / cell_);
  return glm::clamp(place, vec3(0), vec3(size_ - 1)) == place;
}

float Field::fullnessNear(vec3 point) const {
  const ivec3 cell(((point - corner_) * (1 / cell_)) + 0.5F);
  return float(texels_[cell.x + (size_.x * (cell.y + (size_.y * cell.z)))] & 0xFFU) * (1 / kFull);
}

float Field::fullnessAt(vec3 point) const {
  const vec3 place = (point - corner_) * (1 / cell_);
  const ivec3 low = glm::min(ivec3(place), size_ - 2);
  const vec3 over = place - vec3(low);
  const auto alongRow = [&](int up, int back) {
    const int first = low.x + (size_.x * (low.y + up + (size_.y * (low.z + back))));
    return glm::mix(float(texels_[first] & 0xFFU), float(texels_[first + 1] & 0xFFU), over.x);
  };
  return glm::mix(glm::mix(alongRow(0, 0), alongRow(1, 0), over.y),
                  glm::mix(alongRow(0, 1), alongRow(1, 1), over.y), over.z) *
         (1 / kFull);
}

[[clang::minsize]] void Field::fit(float spacing) {
  spacing_ = spacing;
  cell_ = std::max(spacing * kCellPerSpacing, kSmallestCell);
  size_ = glm::ceil((kHeartBounds.high - kHeartBounds.low) / cell_) + (2 * kMarginCells) + 1.F;
  size_.x = padded(size_.x);
  corner_ = (kHeartBounds.low + kHeartBounds.high - (vec3(size_ - 1) * cell_)) / 2.F;
  const int cells = size_.x * size_.y * size_.z;
  for (std::vector<float>* values : {&weights_, &shines_, &perRoom_}) {
    values->assign(cells + kLanes, 0);
  }
  texels_.resize(cells);

  for (int cell = 0; cell < cells; ++cell) {
    const ivec3 place(cell % size_.x, cell / size_.x % size_.y, cell / size_.x / size_.y);
    const float depth = wallNear(splat(corner_ + (vec3(place) * cell_))).depth[0];
    perRoom_[cell] = std::clamp(((depth - (kWallInset * spacing)) / cell_) + 0.5F, 0.F, 1.F);
  }
  blur(perRoom_);
  const float whole = std::ranges::max(perRoom_);
  const float side = spacing / cell_;
  for (int cell = 0; cell < cells; ++cell) {
    const float height = float(cell / size_.x % size_.y) / float(size_.y);
    const float least = glm::mix(kLeastRoomAtTip, kLeastRoomAtTop, height * height * height);
    perRoom_[cell] = kFull * side * side * side / std::max(perRoom_[cell], least * whole);
  }
}

// Adding the next value and then the one before is the kernel 1 2 1, in place and not normalised.
// The margin keeps the end of one row from reaching into the next.
void Field::blur(std::vector<float>& values) const {
  const int cells = int(texels_.size());
  float* data = values.data();
  int stride = 1;
  for (int axis = 0; axis < 3; stride *= size_[axis++]) {
    for (int pass = 0; pass < kBlurPasses[axis]; ++pass) {
      for (int first = 0; first < cells - stride; first += kLanes) {
        store(data + first, load(data + first) + load(data + first + stride));
      }
      for (int first = cells - kLanes; first >= stride; first -= kLanes) {
        store(data + first, load(data + first) + load(data + first - stride));
      }
    }
  }
}

}  // namespace backlit::liquid_heart
