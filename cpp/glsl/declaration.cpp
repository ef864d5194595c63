#include "glsl/declaration.hpp"

namespace backlit::glsl {
namespace {

bool isDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Takes things off the front of a comment, each with the spaces after it.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) { advance(0); }

  [[nodiscard]] std::string_view rest() const { return text_; }

  /// In any case.
  bool takes(std::string_view word) {
    for (size_t index = 0; index < word.size(); ++index) {
      if ((at(index) | ' ') != word[index]) {
        return false;
      }
    }
    advance(word.size());
    return true;
  }

  /// Empty if there is none. A dot before another is part of a range, unless there are three.
  std::string_view number() {
    size_t length = at(0) == '-' || at(0) == '+' ? 1 : 0;
    bool hasDigit = false;
    bool hasDot = false;
    for (;; ++length) {
      const char letter = at(length);
      const bool isPoint =
          letter == '.' && !hasDot && (at(length + 1) != '.' || at(length + 2) == '.');
      const bool isExponent =
          hasDigit && (letter | ' ') == 'e' && (isDigit(at(length + 1)) || at(length + 1) == '-');
      if (!isDigit(letter) && !isPoint && !isExponent) {
        break;
      }
      length += isExponent ? 1 : 0;
      hasDigit |= isDigit(letter);
      hasDot |= isPoint;
    }
    return advance(hasDigit ? length : 0);
  }

  /// Up to the first space that is outside brackets.
  std::string_view word() {
    size_t length = 0;
    for (int depth = 0; length < text_.size() && (depth > 0 || at(length) != ' '); ++length) {
      depth += (at(length) == '(' ? 1 : 0) - (at(length) == ')' ? 1 : 0);
    }
    return advance(length);
  }

 private:
  [[nodiscard]] char at(size_t index) const {
    return index < text_.size() && text_[index] != '\t' ? text_[index] : ' ';
  }

  std::string_view advance(size_t length) {
    const std::string_view taken(text_.begin(), text_.begin() + length);
    while (length < text_.size() && at(length) == ' ') {
      ++length;
    }
    text_.remove_prefix(length);
    return taken;
  }

  std::string_view text_;
};

}  // namespace

Declaration declarationIn(std::string_view comment, int components) {
  Declaration declaration;
  Cursor cursor(comment);
  Cursor ahead = cursor;
  if (components >= 3 && (ahead.takes("color") || ahead.takes("colour"))) {
    declaration.isColor = true;
    // The word may also begin the description.
    cursor = ahead.rest().empty() || ahead.rest()[0] == '=' ? ahead : cursor;
  } else if (const auto low = ahead.number(); !low.empty() && ahead.takes("..")) {
    declaration.low = low;
    declaration.high = ahead.number();
    cursor = ahead;
  }

  if (cursor.takes("=")) {
    declaration.initial = cursor.word();
    const bool isNumber = !Cursor(declaration.initial).number().empty();
    for (int component = 1; component < components && isNumber; ++component) {
      const std::string_view next = cursor.number();
      if (next.empty()) {
        break;
      }
      declaration.initial = {declaration.initial.begin(), next.end()};
      cursor.takes(",");
    }
  }
  declaration.about = cursor.rest();
  return declaration;
}

}  // namespace backlit::glsl
