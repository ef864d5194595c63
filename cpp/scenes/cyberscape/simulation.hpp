// The cyberscape: motes, solids, bursts and glitches, fitted to the box and stirred by the visitor.
#pragma once

#include "core/room.hpp"
#include "scenes/cyberscape/glitches.hpp"
#include "scenes/cyberscape/motes.hpp"
#include "scenes/cyberscape/solids.hpp"

namespace backlit::cyberscape {

/// The pointer, eased.
struct Lamp {
  vec2 position{};
  float strength = 0;  ///< From 0 to 1.
};

class Simulation {
 public:
  void configure(const Options& options, const World& world);
  void avoid(const Options& /*options*/, TextBoxes text) { text_ = text; }
  void step(const Options& options, const Step& step);
  void report(const Details& details) const;
  void hash(Hash& hash) const;

  [[nodiscard]] const Motes& motes() const { return motes_; }
  [[nodiscard]] const Solids& solids() const { return solids_; }
  [[nodiscard]] const Bursts& bursts() const { return bursts_; }
  [[nodiscard]] const Glitches& glitches() const { return glitches_; }
  [[nodiscard]] const Lamp& lamp() const { return lamp_; }
  [[nodiscard]] TextBoxes text() const { return text_; }

 private:
  void follow(const Input& input);
  void pull(float attraction);

  World world_;
  TextBoxes text_;
  Motes motes_;
  Solids solids_;
  Bursts bursts_;
  Glitches glitches_;
  Lamp lamp_;
};

}  // namespace backlit::cyberscape
