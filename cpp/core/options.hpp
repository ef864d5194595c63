// The kinds of option. A scene declares each of its options once, as a member of its `Options`
// struct, and reads it there. The build derives validation, types, docs and controls from the
// specs. The loader checks every value against its spec before it reaches C++.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/math.hpp"

namespace backlit {

template <class Spec>
struct Described {
#ifdef BACKLIT_SHIPPED
  // A visitor has no use for descriptions, so shipped modules keep only the name.
  constexpr explicit Described(const Spec& spec) : name(spec.name) {}
#else
  constexpr explicit Described(const Spec& spec) : spec(spec), name(spec.name) {}
  Spec spec;
#endif
  const char* name;
};

/// As an `initial` value: the option also takes `auto`, which is its default.
inline constexpr std::nullopt_t kAuto = std::nullopt;

/// A value that may be `auto`, where the scene chooses.
template <class Value>
class Setting {
 public:
  constexpr explicit Setting(std::optional<Value> value) : value_(value) {}
  void set(std::optional<Value> value) { value_ = value; }

  // NOLINTNEXTLINE(google-explicit-constructor): an option reads as its value.
  operator Value() const { return valueOr(Value{}); }
  [[nodiscard]] Value valueOr(Value automatic) const { return value_.value_or(automatic); }
  [[nodiscard]] bool isAuto() const { return !value_; }

 private:
  std::optional<Value> value_;
};

template <class Value>
struct RangeSpec {
  const char* name;
  std::string_view unit;
  Value min, max;
  std::optional<Value> initial;
  std::string_view about;
  bool addsHues = false;  ///< Then it is 0 under `colors`, unless the site gives it.
};

template <class Value>
struct Range : Setting<Value>, Described<RangeSpec<Value>> {
  using Spec = RangeSpec<Value>;
  constexpr explicit Range(const Spec& spec)
      : Setting<Value>(spec.initial), Described<Spec>(spec) {}
};
using Number = Range<float>;
using Integer = Range<int>;

struct FlagSpec {
  const char* name;
  bool initial;
  std::string_view about;
};

struct Flag : Setting<bool>, Described<FlagSpec> {
  constexpr explicit Flag(const FlagSpec& spec) : Setting(spec.initial), Described(spec) {}
};

template <class Enum>
struct ChoiceSpec {
  const char* name;
  std::string_view choices;  ///< Separated by spaces, in the order of the enum.
  std::optional<Enum> initial;
  std::string_view about;
};

template <class Enum>
struct Choice : Setting<Enum>, Described<ChoiceSpec<Enum>> {
  using Spec = ChoiceSpec<Enum>;
  constexpr explicit Choice(const Spec& spec)
      : Setting<Enum>(spec.initial), Described<Spec>(spec) {}
};

struct ChoiceListSpec {
  const char* name;
  std::string_view choices;  ///< Separated by spaces. Choice n is bit n of the value.
  std::string_view about;
};

/// Any number of choices, or `none`. Its default is `auto`.
struct ChoiceList : Setting<uint32_t>, Described<ChoiceListSpec> {
  constexpr explicit ChoiceList(const ChoiceListSpec& spec) : Setting(kAuto), Described(spec) {}
};

/// How light a colour from `colors` is made. web/palette/suit.ts holds the figures.
enum class Tone : uint8_t {
  Body,    ///< As it was given, where that stands out from the backdrop.
  Strong,  ///< Far from the backdrop: a light on dark, and an ink on light.
  Faint,   ///< Near the backdrop.
  Glow,    ///< Pale on any backdrop.
  Field,   ///< For a whole box of it: deep on dark, and pastel on light.
};

/// What a colour option takes from `colors`, and how a preset's colour adapts to a backdrop.
struct Role {
  int place;  ///< In the list, from 0 to 2. A shorter list is filled with tints and blends.
  Tone tone;
};

struct ColorSpec {
  const char* name;
  std::string_view initial;  ///< A CSS colour: the default over a dark backdrop.
  std::string_view onLight;  ///< The default over a light one.
  Role role;
  std::string_view about;
};

/// The page resolves colours, defaults too, and always sends them before the first frame.
struct Color : Described<ColorSpec> {
  constexpr explicit Color(const ColorSpec& spec) : Described(spec) {}
  vec4 value{1};  ///< sRGB from 0 to 1, with straight alpha.
};

struct RampSpec {
  const char* name = "ramp";
  Tone tone;
  std::string_view about = "All of `colors`.";
};

/// All of `colors`, blended in order, for a scene with room for them. It is no option of the
/// site's: the page sends its stops as colours, named `ramp` and a letter. See common/ramp.glsl.
struct Ramp : Described<RampSpec> {
  /// Eight colours and a blend between each two.
  static constexpr int kStops = 15;

  constexpr explicit Ramp(const RampSpec& spec) : Described(spec) {}
  std::array<vec4, kStops> stops{};  ///< Transparent without `colors`.

  void assignPart(std::string_view letter, vec4 color) { stops[letter[0] - 'a'] = color; }
};

struct TextSpec {
  const char* name;
  std::string_view pattern;  ///< A JavaScript regular expression for the whole value, in any case.
  std::string_view allowed;  ///< The pattern in words, for messages and docs.
  std::string_view initial;
  std::string_view about;
};

struct Text : Described<TextSpec> {
  explicit Text(const TextSpec& spec) : Described(spec), value(spec.initial) {}
  std::string value;  ///< Trimmed, and in the case that it was typed in.
};

/// A bitmap that JavaScript holds. `gfx::Texture::upload` copies it to the GPU.
struct Bitmap {
  const char* name = "";  ///< Of the option that it is for.
  int revision = 0;       ///< Changes whenever the picture does.
  ivec2 size{};           ///< Zero when there is no picture.

  [[nodiscard]] bool exists() const { return size.x > 0; }
};

struct ImageSpec {
  const char* name;
  std::string_view about;
};

/// A URL to the user, and a bitmap of at most 512 pixels a side to the scene.
struct Image : Described<ImageSpec> {
  constexpr explicit Image(const ImageSpec& spec) : Described(spec) {}
  Bitmap value;
};

struct CustomSpec {
  const char* name;
  std::string_view type;     ///< In TypeScript.
  std::string_view allowed;  ///< In words, for the docs.
  std::string_view about;
};

/// One that the scene's own page code reads, as the site gave it. That code may send values whose
/// names start with the option's, and a derived type takes them with `assignPart(rest, value)`.
struct Custom : Described<CustomSpec> {
  constexpr explicit Custom(const CustomSpec& spec) : Described(spec) {}
};

/// A named set of options.
struct Preset {
  std::string_view name;
  std::string_view about;
  std::string_view values;  ///< As in CSS: `background: #fff; count: 200`.
};

/// Calls `visit(option)` for each member of an `Options` struct, in order.
template <class Options, class Visit>
void forEachOption(Options& options, const Visit& visit) {
  auto& [... each] = options;
  (visit(each), ...);
}

}  // namespace backlit
