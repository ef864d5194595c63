// All of the fluid but its dye, which is on the GPU and can be made again from the trail.
#pragma once

#include "scenes/fluid/jets.hpp"
#include "scenes/fluid/trail.hpp"

namespace backlit::fluid {

class Simulation {
 public:
  /// A box or a scale that the grid no longer suits gets new water, already stirred and inked.
  void configure(const Options& options, const World& world);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  [[nodiscard]] const Tank& tank() const { return tank_; }
  [[nodiscard]] const Trail& trail() const { return trail_; }
  /// Cells a second: see `Water::briskSpeed`.
  [[nodiscard]] float speed() const { return speed_; }
  /// The halvings by which ink has faded since the water was new.
  [[nodiscard]] double faded() const { return faded_; }
  /// Changes whenever the water is new.
  [[nodiscard]] uint64_t filling() const { return filling_; }

 private:
  void advance(const Options& options, float seconds);
  void paint(const Options& options, const Pointer& pointer, float seconds);
  void pour(const Jet& jet, float seconds);

  World world_;
  Tank tank_;
  Water water_;
  Trail trail_;
  double time_ = 0;
  double faded_ = 0;
  float speed_ = 0;
  uint64_t filling_ = 0;
};

}  // namespace backlit::fluid
