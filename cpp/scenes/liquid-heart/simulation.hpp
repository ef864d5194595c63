// The liquid heart: a liquid that pours into a moving heart, and is stirred by its beat and by the
// visitor.
#pragma once

#include <vector>

#include "scenes/liquid-heart/motion.hpp"

namespace backlit::liquid_heart {

class Simulation {
 public:
  void configure(const Options& options, const World& world);
  void avoid(const Options& options, TextBoxes text);
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  [[nodiscard]] const Liquid& liquid() const { return liquid_; }
  /// The side of one particle's share of the liquid, once that has settled.
  [[nodiscard]] float spacing() const { return wantedSpacing_; }
  /// The liquid's volume as a share of what it will settle to, after a change of options.
  [[nodiscard]] float swelling() const {
    const float share = spacing_ / wantedSpacing_;
    return share * share * share;
  }
  /// The share of the heart that is full by now.
  [[nodiscard]] float filled() const {
    return fill_ * swelling() * float(liquid_.count()) / float(count_);
  }
  [[nodiscard]] Pose pose(float blend) const { return motion_.pose(blend); }
  /// When text moves, the hearts glide to their new places. A still shows them there.
  [[nodiscard]] const Layout& layout(bool still = false) const {
    return still ? wantedLayout_ : layout_;
  }

 private:
  void pour(float seconds);
  void beat(float strength, const Step& step);
  void stir(const Step& step);
  /// The speed that throws liquid to this height.
  [[nodiscard]] float speedToRise(float height) const;

  World world_;
  TextBoxes text_;
  Layout layout_, wantedLayout_;
  bool hasStepped_ = false;  ///< Since `configure`.
  Motion motion_;
  Liquid liquid_;
  Random random_;
  int count_ = 0;
  float fill_ = 0;
  float gravity_ = 0;
  float spacing_ = 0, wantedSpacing_ = 0;
  float poured_ = 0;  ///< How far the stream has run since its last layer of particles.
  std::vector<Paddle> paddles_;
  Paddle splash_;
  double splashedAt_ = -1;
};

}  // namespace backlit::liquid_heart
