// Sets an option by its place in the `Options` struct, from a value as the loader sends it.
#pragma once

#include <cmath>
#include <type_traits>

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
}

template <class Options, class Value>
void assignAt(Options& options, int index, const Value& value) {
  forEachOption(options, [&](auto& option) {
    if constexpr (requires { assign(option, value); }) {
      if (index == 0) {
        assign(option, value);
      }
    }
    --index;
  });
}

}  // namespace backlit
