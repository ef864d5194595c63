// What a scene is, apart from its drawing: the facts it states, and what its simulation is given.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/hash.hpp"
#include "core/input.hpp"
#include "core/options.hpp"
#include "core/pace.hpp"

namespace backlit {

struct About {
  std::string_view summary;     ///< One sentence, for the docs and the gallery.
  std::string_view background;  ///< The default `background`, as a CSS colour.
  int stepsPerSecond = 60;
  float stillTime = 0;  ///< A typical moment in seconds, for a still with no `time`.
  /// The latest `time` that is allowed, since every step up to it is replayed. Zero for a scene
  /// that is a function of time: it allows any, and jumps there.
  float maxReplayTime = 0;
  /// For a sparse scene under `text` or `mask`: how strongly the shapes are tinted and outlined
  /// with its first colour option, so that they read. Zero for a scene that fills them by itself.
  float maskTint = 0;
  /// How many times an `effect` strengthens faint colour, which in a sparse scene is most of it.
  float effectGain = 1;
};

/// What a simulation knows of the page.
struct World {
  vec2 size{};  ///< Of the box, in CSS pixels. At least 1 by 1.
  uint64_t seed = 0;
  bool masked = false;  ///< The scene shows only through text or a mask.

  bool operator==(const World&) const = default;
};

/// One fixed step.
struct Step {
  double time;    ///< Scene seconds at the end of the step.
  float seconds;  ///< Its length.
  const Input& input;
};

/// Receives the facts for `stats().details`. A name such as `features.frame` makes a nested object.
struct Details {
  void (*number)(const char* name, double value);
  void (*text)(const char* name, std::string_view value);
};

/// Why options that are each in range cannot be used together.
struct Refusal {
  const char* option;  ///< The one to blame. It goes back to its last good value.
  std::string reason;  ///< Follows the option's name and value in the message.
};

/// `configure` comes before the first step, and again after any change of options or size, where it
/// keeps as much of the state as it can. A new seed or an earlier time gets a new simulation.
/// One may also have `static std::optional<Refusal> refuse(const Options&, const World&)`, and
/// `void avoid(const Options&, TextBoxes)` to hear where the text in front is.
template <class Type, class Options>
concept SimulationOf =
    std::copyable<Type> && requires(Type simulation, const Options& options, const World& world,
                                    const Step& step, const Details& details, Hash& hash) {
      simulation.configure(options, world);
      simulation.step(options, step);
      std::as_const(simulation).report(details);
      std::as_const(simulation).hash(hash);
    };

}  // namespace backlit
