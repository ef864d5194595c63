// One running scene: its playback, its renderer and the finishing chain.
#pragma once

#include <emscripten/emscripten.h>

#include <memory>
#include <optional>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/playback.hpp"
#include "core/vectors.hpp"
#include "finish/chain.hpp"
#include "finish/soft.hpp"

namespace backlit {

template <class Options, class Simulation, class Renderer>
class Engine {
 public:
  static constexpr bool kSoft = requires { &Renderer::softness; };

  // The loader edits these, and then calls `apply`.
  Options options;
  World world;
  std::vector<finish::TextZone> zones;
  // These take effect at the next draw.
  gfx::Frame frame;
  finish::Settings finishing;

  constexpr explicit Engine(const About& about) : about_(about) {}

  /// Brings the simulation in line with `options` and `world`, unless it refuses them.
  std::optional<Refusal> apply() {
    if constexpr (requires { Simulation::refuse(options, world); }) {
      if (auto refusal = Simulation::refuse(options, world)) {
        return refusal;
      }
    }
    if (playback_ && playback_->world().seed == world.seed) {
      playback_->configure(options, world);
      disturbed_ = true;
    } else {
      restart(options, world);
    }
    return {};
  }

  void applyZones(vec3 backdrop) {
    if constexpr (kSoft) {
      for (finish::TextZone& zone : zones) {
        finish::allowForGrain(zone, softness().grain);
      }
    }
    if constexpr (kAvoidsText) {
      resizeAfresh(text_, zones.size());
      for (size_t index = 0; index < zones.size(); ++index) {
        text_[index] = {zones[index].low, zones[index].high};
      }
      playback_->avoid(text_);
    }
    finishing.calm.setZones(std::exchange(zones, {}), world.size, backdrop);
    finishing.zonesChanged = true;
  }

  /// Aims for the state that a fresh, untouched scene has at that time. `catchUp` gets there.
  void seek(double seconds) {
    if (disturbed_ || seconds < playback_->clock().time()) {
      restart(playback_->options(), playback_->world());
    }
    playback_->seek(seconds);
  }

  /// A still of a scene that has not begun would be empty, so it goes to a typical moment.
  void seekTypicalMoment() {
    if (playback_->clock().time() == 0) {
      playback_->seek(about_.stillTime);
    }
  }

  /// Takes due steps for about this long. Returns whether a draw would now wait for nothing: no
  /// step is left, and the shaders are compiled.
  bool catchUp(double budgetMs) {
    graphics();
    return advance(0, budgetMs) && gfx::programsAreCompiled();
  }

  /// Returns the scene's pace: see core/pace.hpp.
  float runFrame(double seconds) {
    if (!advance(seconds, kStepBudgetMs)) {
      playback_->dropSteps();
    }
    draw(false);
    // NOLINTNEXTLINE(readability-static-accessed-through-instance): not in every scene is it
    // static.
    return graphics().renderer.pace(playback_->simulation(), playback_->options());
  }

  void draw(bool still) {
    describeFrame();
    frame.still = still;
    frame.ink = gfx::premultiplied(firstColor());
    finishing.mask.tint = about_.maskTint;
    graphics().chain.draw(frame, finishing, [&](const gfx::Frame& given) {
      const auto drawScene = [&](const gfx::Frame& onto) {
        graphics().renderer.draw(playback_->simulation(), playback_->options(), onto);
      };
      if constexpr (kSoft) {
        graphics().soft.draw(given, softness(), drawScene);
      } else {
        drawScene(given);
      }
    });
  }

  finish::Softness softness()
    requires kSoft
  {
    describeFrame();
    finish::Softness wanted = Renderer::softness(playback_->options(), frame);
    // Beneath an effect, each speck would be as large as a cell.
    wanted.grain = finishing.effect.shader.empty() ? wanted.grain : 0;
    return wanted;
  }

  /// Draws the present moment as it would be in a box of another shape, and changes nothing.
  void drawInBox(vec2 size) {
    auto kept = std::exchange(playback_, std::make_unique<ScenePlayback>(*playback_));
    World other = playback_->world();
    other.size = size;
    playback_->configure(kept->options(), other);
    if constexpr (kAvoidsText) {
      playback_->avoid({});
    }
    finishing.hasText = false;
    draw(true);
    finishing.hasText = true;
    playback_ = std::move(kept);
  }

  /// The next draw makes new GPU objects, from the state on the CPU.
  void dropGraphics() { graphics_.reset(); }

  /// Input that comes before the first settings goes nowhere.
  Input& input() {
    disturbed_ = true;
    return playback_ ? playback_->input() : unheard_;
  }

  void report(const Details& details) const {
    details.number("time", playback_->clock().time());
    details.number("stepMs", recentSteps_ > 0 ? recentMs_ / recentSteps_ : 0);
    details.number("hash", playback_->hash());
  }

  [[nodiscard]] const Simulation& simulation() const { return playback_->simulation(); }

 private:
  using ScenePlayback = Playback<Options, Simulation>;

  static constexpr bool kAvoidsText = requires { &Simulation::avoid; };
  /// A frame drops the steps that do not fit in this.
  static constexpr double kStepBudgetMs = 12;
  /// `stepMs` is the mean of about this many steps.
  static constexpr double kRecentSteps = 240;

  struct Graphics {
    Graphics() {}  // NOLINT(modernize-use-equals-default): std::optional must see it this early.
    Renderer renderer;
    finish::Chain<kSoft> chain;
    std::conditional_t<kSoft, finish::SoftStage, std::monostate> soft;
  };

  Graphics& graphics() { return graphics_ ? *graphics_ : graphics_.emplace(); }

  void describeFrame() {
    frame.size = playback_->world().size;
    frame.seed = playback_->world().seed;
    frame.masked = playback_->world().masked;
    frame.time = playback_->clock().time();
    frame.blend = playback_->clock().blend();
    const finish::Mask& mask = finishing.mask;
    frame.view = mask.bitmap.exists() ? vec4(mask.low, mask.high) : vec4(0, 0, frame.size);
  }

  void restart(const Options& withOptions, const World& withWorld) {
    playback_ = std::make_unique<ScenePlayback>(about_, withOptions, withWorld);
    if constexpr (kAvoidsText) {
      playback_->avoid(text_);
    }
    disturbed_ = false;
    dropGraphics();
  }

  bool advance(double seconds, double budgetMs) {
    const double start = emscripten_get_now();
    double now = start;
    return playback_->advance(seconds, [&] {
      const double before = std::exchange(now, emscripten_get_now());
      recentMs_ = (recentMs_ * (1 - 1 / kRecentSteps)) + (now - before);
      recentSteps_ = (recentSteps_ * (1 - 1 / kRecentSteps)) + 1;
      return now - start < budgetMs;
    });
  }

  [[nodiscard]] vec4 firstColor() const {
    std::optional<vec4> first;
    forEachOption(playback_->options(), [&]<class Option>(const Option& option) {
      if constexpr (std::is_same_v<Option, Color>) {
        first = first.value_or(option.value);
      }
    });
    return first.value_or(vec4(0));
  }

  About about_;
  std::unique_ptr<ScenePlayback> playback_;
  std::optional<Graphics> graphics_;
  /// Input or a change of options has taken the state off the path that a replay would follow.
  bool disturbed_ = false;
  Input unheard_;
  std::conditional_t<kAvoidsText, std::vector<vec4>, std::monostate> text_;
  double recentMs_ = 0;
  double recentSteps_ = 0;
};

}  // namespace backlit
