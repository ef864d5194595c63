// Reads the comment after a uniform. The page reads the values, as it does those of any option.
#pragma once

#include <string_view>

namespace backlit::glsl {

/// What a uniform's comment says: `0..2 = 0.8  About it`, or `color = gold  About it`.
struct Declaration {
  bool isColor = false;
  std::string_view low, high, initial, about;
};

/// A default may be up to `components` numbers in a row.
Declaration declarationIn(std::string_view comment, int components);

}  // namespace backlit::glsl
