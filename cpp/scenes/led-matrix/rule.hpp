// The rule of a Life-like automaton, and how it is written.
#pragma once

#include <string_view>

namespace backlit::led_matrix {

/// Bit n is set if n live neighbours give birth to a cell, or let one survive.
struct Rule {
  int born = 0;
  int survives = 0;

  bool operator==(const Rule&) const = default;
};

/// Reads any text that the `rule` option's pattern allows. With no letters, as in `23/3`, survival
/// comes first.
constexpr Rule parseRule(std::string_view text) {
  Rule rule;
  int* counts = &rule.survives;
  for (const char letter : text) {
    if (letter == 'b' || letter == 'B' || letter == '/') {
      counts = &rule.born;
    } else if (letter == 's' || letter == 'S') {
      counts = &rule.survives;
    } else if (letter >= '0' && letter <= '8') {
      *counts |= 1 << (letter - '0');
    }
  }
  return rule;
}

}  // namespace backlit::led_matrix
