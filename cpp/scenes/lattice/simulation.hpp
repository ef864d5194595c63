// A piece: its center, frame and sky, each built once and kept until a change affects it, and its
// light, which is all that moves.
#pragma once

#include <memory>

#include "core/room.hpp"
#include "scenes/lattice/light.hpp"
#include "scenes/lattice/plans.hpp"
#include "scenes/lattice/sky.hpp"

namespace backlit::lattice {

/// Parts never change once built, so copies share them, and a new address means a new part.
struct Piece {
  std::shared_ptr<const Lattice> center, frame;
  std::shared_ptr<const Sky> sky;
  vec2 view{};

  bool operator==(const Piece&) const = default;
};

class Simulation {
 public:
  static constexpr int kMaxMembers = 2'000'000;

  static std::optional<Refusal> refuse(const Options& options, const World& world);

  void configure(const Options& options, const World& world);
  void avoid(const Options& options, TextBoxes text);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  [[nodiscard]] const Piece& piece() const { return piece_; }
  [[nodiscard]] vec3 lightAt(double time) const {
    return light_.direction(blueprint_.composition.side, time);
  }

 private:
  /// All that decides the piece, and takes no time to work out.
  struct Blueprint {
    Composition composition;
    vec2 view{};
    float moat = 0;
    vec3 placing{};  ///< Of the center piece: where its middle is, and its scale.
    std::vector<Plan> center, frame;
  };

  static Blueprint blueprintOf(const Options& options, const World& world);

  void placeCenter(const Options& options);

  World world_;
  TextBoxes text_;
  /// As it was grown. The piece has a copy that is placed by `placing_`.
  std::shared_ptr<const Lattice> center_;
  vec3 placing_{};
  Circle room_;              ///< The same, in the box.
  bool hasAvoided_ = false;  ///< Since `configure`.
  Blueprint blueprint_;
  Piece piece_;
  Light light_;
  double buildMs_ = 0;
};

}  // namespace backlit::lattice
