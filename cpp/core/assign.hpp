// Sets an option by its name, from a value as the loader sends it.
#pragma once

#include <cmath>
#include <string_view>
#include <type_traits>

#include "core/check.hpp"
#include "core/options.hpp"

namespace backlit {

/// Numbers, flags, choices and lists of choices all arrive as a double, with NaN for `auto`.
template <class Value>
void assign(Setting<Value>& option, double value) {
  if (std::isnan(value)) {
    option.set(kAuto);
  } else if constexpr (std::is_enum_v<Value>) {
    option.set(Value(int(value)));
  } else {
    option.set(Value(value));
  }
}

inline void assign(Color& option, vec4 value) {
  option.value = value;
}

inline void assign(Text& option, const std::string& value) {
  option.value = value;
}

inline void assign(Image& option, const Bitmap& value) {
  option.value = value;
  option.value.name = option.name;
}

template <class Option, class Value>
concept TakesWhole = requires(Option option, Value value) { assign(option, value); };

template <class Option, class Value>
concept TakesParts = requires(Option option, Value value) { option.assignPart("", value); };

/// Whether any of a scene's options takes this kind of value.
template <class Value, class Options>
auto takesAny(Options& options) {
  auto& [... each] = options;
  return std::bool_constant<(
      (TakesWhole<decltype(each), Value> || TakesParts<decltype(each), Value>) || ...)>();
}

/// The scene must have an option of that name, which takes that kind of value.
template <class Options, class Value>
void assignNamed(Options& options, std::string_view name, const Value& value) {
  bool found = false;
  forEachOption(options, [&](auto& option) {
    if constexpr (TakesWhole<decltype(option), Value>) {
      if (name == option.name) {
        assign(option, value);
        found = true;
      }
    } else if constexpr (TakesParts<decltype(option), Value>) {
      if (name.starts_with(option.name)) {
        name.remove_prefix(std::string_view(option.name).size());
        option.assignPart(name, value);
        found = true;
      }
    }
  });
  check(found);
}

}  // namespace backlit
