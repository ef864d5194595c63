// The constellation: a cloud of stars that is fitted to the box, and turned by time and the
// visitor.
#pragma once

#include "scenes/constellation/cloud.hpp"
#include "scenes/constellation/options.hpp"

namespace backlit::constellation {

/// How the cloud is seen.
struct View {
  double spin = 0;  ///< Radians about the cylinder's axis.
  float tilt = 0;   ///< Radians about the screen's x axis.
  vec2 pointer{};
  float attention = 0;  ///< How strongly figures brighten near the pointer, from 0 to 1.
};

class Simulation {
 public:
  void configure(const Options& options, const World& world);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  [[nodiscard]] const Cloud& cloud() const { return cloud_; }
  /// The view part of the way through the last step.
  [[nodiscard]] View view(float blend) const;

 private:
  World world_;
  Cloud cloud_;
  float maxTilt_ = 0;
  View view_, previousView_;
  vec2 aim_{};  ///< Where the pointer last was, from -1 to 1 across the box.
  vec2 easedAim_{};
  float scrollToCome_ = 0;  ///< Radians of spin that scrolling has asked for and not yet had.
};

}  // namespace backlit::constellation
