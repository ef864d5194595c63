// Stars that drift inside an upright cylinder, and the links between the near ones.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/moving_pairs.hpp"

namespace backlit::constellation {

/// About the y axis and centred on the origin, in CSS pixels.
struct Cylinder {
  float radius = 1;
  float halfHeight = 1;

  bool operator==(const Cylinder&) const = default;
};

struct CloudSpec {
  Cylinder cylinder;
  int count = 0;
  float linksPerStar = 0;
  uint64_t seed = 0;

  bool operator==(const CloudSpec&) const = default;
};

class Cloud {
 public:
  /// Keeps the stars that it has, moved in proportion, and adds or removes the difference.
  void configure(const CloudSpec& spec);
  void step(float seconds);

  [[nodiscard]] const Cylinder& cylinder() const { return spec_.cylinder; }
  [[nodiscard]] const Points& positions() const { return positions_; }
  /// In units of `topSpeed`, so no longer than 1.
  [[nodiscard]] const Points& velocities() const { return velocities_; }
  /// Each star's number, which stays with it while the arrays are reordered.
  [[nodiscard]] std::span<const int> identities() const { return identities_; }
  [[nodiscard]] std::span<const Pair> links() const { return links_.pairs(); }
  [[nodiscard]] float linkDistance() const { return links_.distance(); }
  /// In CSS pixels a second.
  [[nodiscard]] float topSpeed() const { return topSpeed_; }

 private:
  void recount(const CloudSpec& spec);
  void drift(float stride);
  void relink(float stride);

  CloudSpec spec_;
  Points positions_, velocities_;
  std::vector<int> identities_;
  MovingPairs links_;
  float topSpeed_ = 0;
  std::vector<float> floatScratch_;
  std::vector<int> intScratch_;
};

}  // namespace backlit::constellation
