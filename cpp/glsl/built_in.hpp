// What our own shader scenes share: the uniforms of common/built_in.glsl, and the table of shades
// that they are painted from. Their options start with `color`, `secondColor` and `thirdColor`, and
// have a `ramp`.
#pragma once

#include <algorithm>
#include <array>

#include "common/shaders.hpp"
#include "core/random.hpp"
#include "gfx/ramp.hpp"
#include "gfx/target.hpp"
#include "glsl/visitor.hpp"

namespace backlit::glsl {

struct Manner {
  double radiansPerSecond;  ///< The mean rate of the phases.
  /// At 0 each colour keeps its own lightness, as paint does. At 1 all are as bright, as lamps are.
  float evenness;
};

template <class Options>
class BuiltIn {
 public:
  explicit BuiltIn(const Manner& manner) : manner_(manner) { shades_.resize(kShades); }

  /// Comes first in a frame. It redraws the table of shades if what that shows has changed.
  void prepare(const Options& options, const gfx::Frame& frame) {
    const Paints paints{options.color.value, options.secondColor.value, options.thirdColor.value,
                        frame.paper, vec4(frame.onLight, frame.masked, 1, 1)};
    if (paints == paints_ && options.ramp.stops == stops_) {
      return;
    }
    paints_ = paints;
    stops_ = options.ramp.stops;
    shades_.bind();
    gfx::setBlend(gfx::Blend::Replace);
    gfx::setRamp(shadesProgram_.use(frame), options.ramp)
        .set("color", options.color)
        .set("secondColor", options.secondColor)
        .set("thirdColor", options.thirdColor)
        .set("paper", frame.paper)
        .set("masked", float(frame.masked))
        .set("evenness", manner_.evenness)
        .drawFullSurface();
  }

  /// Starts a draw. Each number and choice among the options is the uniform of the same name.
  gfx::Program& use(gfx::Program& program, const Visitor& visitor, const Options& options,
                    const gfx::Frame& frame) const {
    program.use(frame)
        .set("iResolution", vec3(frame.pixels, 1))
        .set("iPointer", vec2(visitor.pointer(frame.blend)))
        .set("shades", shades_.texture())
        .set("presence", visitor.pointer(frame.blend).z)
        .set("masked", float(frame.masked));
    setView(program, frame);
    setTime(program, frame);
    static constexpr auto kNames = optionNames();
    size_t index = 0;
    forEachOption(options,
                  [&](const auto& option) { setOption(program, kNames[index++], option); });
    return program;
  }

  /// The view's width over its height.
  static float shapeOf(const gfx::Frame& frame) {
    return (frame.view.z - frame.view.x) / (frame.view.w - frame.view.y);
  }

  /// The top right corner of the view, as a place of common/built_in.glsl.
  static vec2 cornerOf(const gfx::Frame& frame) {
    const float stretch = std::clamp(std::sqrt(shapeOf(frame)), 1 / kMostStretch, kMostStretch);
    return {stretch, 1 / stretch};
  }

  /// The pace of a picture that moves this many pixels as the pointer crosses the box or leaves.
  static float paceOfPointer(const Visitor& visitor, float pixels) {
    const float stride = glm::distance(visitor.pointer(0), visitor.pointer(1));
    return paceOfMotion(stride * pixels * float(About{}.stepsPerSecond));
  }

 private:
  using Paints = std::array<vec4, 5>;

  /// Must match common/built_in.glsl.
  static constexpr ivec2 kShades{64, 64};
  /// Past this, a box's shape squashes the picture and no longer shows more of it.
  static constexpr float kMostStretch = 1.9F;

  static consteval auto optionNames() {
    const Options options;
    const auto& [... each] = options;
    return std::array{gfx::UniformName(each.name)...};
  }

  template <class Option>
  static void setOption(gfx::Program& program, gfx::UniformName name, const Option& option) {
    if constexpr (requires { option.isAuto(); }) {
      program.set(name, float(option.valueOr({})));
    }
  }

  static void setView(gfx::Program& program, const gfx::Frame& frame) {
    const vec2 low(frame.view.x, frame.size.y - frame.view.w);
    const vec2 half = vec2(frame.view.z - frame.view.x, frame.view.w - frame.view.y) / 2.F;
    const vec2 corner = cornerOf(frame);
    program.set("corner", corner)
        .set("placing", vec4(frame.size / half * corner, -(low + half) / half * corner))
        .set("unit", half / corner);
  }

  void setTime(gfx::Program& program, const gfx::Frame& frame) const {
    static constexpr std::array<gfx::UniformName, 4> kPhases{"phases[0]", "phases[1]", "phases[2]",
                                                             "phases[3]"};
    static constexpr std::array<gfx::UniformName, 4> kSwings{"swings[0]", "swings[1]", "swings[2]",
                                                             "swings[3]"};
    Random random(frame.seed);
    vec4 chance;
    // Multiples of the golden ratio have no common period, so the phases never line up again.
    double spacing = 0;
    for (int row = 0; row < 4; ++row) {
      vec4 phases;
      vec4 swings;
      for (int lane = 0; lane < 4; ++lane) {
        spacing += std::numbers::phi;
        const double rate = (0.6 + (0.8 * wrapped(spacing, 1))) * (lane % 2 == 0 ? 1 : -1);
        const double turned = frame.time * rate * manner_.radiansPerSecond;
        phases[lane] = wrapped(random.uniform(0, kTau) + turned, 2 * std::numbers::pi);
        swings[lane] = sine(phases[lane]);
      }
      chance[row] = random.uniform();
      program.set(kPhases[row], phases).set(kSwings[row], swings);
    }
    program.set("chance", chance);
  }

  Manner manner_;
  gfx::Program shadesProgram_{shaders::shades_frag};
  gfx::Target shades_;
  /// What `shades_` was drawn from.
  Paints paints_{};
  std::array<vec4, Ramp::kStops> stops_{};
};

}  // namespace backlit::glsl
