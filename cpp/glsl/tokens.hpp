// Cuts GLSL into words, comments and single characters. Nothing is skipped, so the tokens together
// are the source.
#pragma once

#include <cstdint>
#include <string_view>

namespace backlit::glsl {

enum class Kind : uint8_t { Word, Comment, Space, Newline, Other };

struct Token {
  Kind kind;
  std::string_view text;
};

/// Takes the first token off `rest`, which must not be empty. A line that goes on after a backslash
/// has a `Space` there.
Token takeToken(std::string_view& rest);

}  // namespace backlit::glsl
