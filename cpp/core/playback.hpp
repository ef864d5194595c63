// A simulation with its options, clock and input: everything about a running scene but its picture.
#pragma once

#include <cstdint>

#include "core/clock.hpp"
#include "core/room.hpp"
#include "core/scene.hpp"

namespace backlit {

template <class Options, SimulationOf<Options> Simulation>
class Playback {
 public:
  Playback(const About& about, const Options& options, const World& world)
      : options_(options),
        world_(world),
        clock_(about.stepsPerSecond),
        stepSeconds_(1.F / float(about.stepsPerSecond)),
        replays_(about.maxReplayTime > 0) {
    simulation_.configure(options_, world_);
  }

  void configure(const Options& options, const World& world) {
    options_ = options;
    world_ = world;
    simulation_.configure(options_, world_);
  }

  void avoid(TextBoxes text) { simulation_.avoid(options_, text); }

  /// Aims for a time that is no earlier than the present one. The steps to it are then due.
  void seek(double seconds) {
    clock_.setTime(seconds);
    if (!replays_) {
      clock_.skipSteps();
    }
  }

  /// Lets time pass, and takes the steps that fall due for as long as `mayGoOn()`.
  /// Returns whether it took them all.
  template <class Predicate>
  bool advance(double seconds, const Predicate& mayGoOn) {
    clock_.setTime(clock_.time() + seconds);
    while (clock_.stepIsDue()) {
      clock_.countStep();
      simulation_.step(options_,
                       {.time = clock_.steppedTime(), .seconds = stepSeconds_, .input = input_});
      input_.finishStep();
      if (!mayGoOn()) {
        break;
      }
    }
    return !clock_.stepIsDue();
  }

  void advance(double seconds) {
    advance(seconds, [] { return true; });
  }

  void dropSteps() { clock_.dropSteps(); }

  [[nodiscard]] uint32_t hash() const {
    Hash hash;
    simulation_.hash(hash);
    return uint32_t(hash.value() >> 32);
  }

  Input& input() { return input_; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Clock& clock() const { return clock_; }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }

 private:
  Options options_;
  World world_;
  Clock clock_;
  float stepSeconds_;
  bool replays_;
  Input input_;
  Simulation simulation_;
};

}  // namespace backlit
