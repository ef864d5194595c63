#include "glsl/tokens.hpp"

#include <algorithm>

namespace backlit::glsl {
namespace {

/// Past its end, text reads as zeros.
class Reader {
 public:
  explicit Reader(std::string_view text) : text_(text) {}

  unsigned char operator[](size_t at) const { return at < text_.size() ? text_[at] : 0; }

  /// Each of these gives the length of that thing at a place, or 0 if none is there.
  [[nodiscard]] size_t newline(size_t at) const {
    const size_t isReturn = (*this)[at] == '\r' ? 1 : 0;
    return isReturn + ((*this)[at + isReturn] == '\n' ? 1 : 0);
  }
  [[nodiscard]] size_t continuation(size_t at) const {
    return (*this)[at] == '\\' && newline(at + 1) > 0 ? 1 + newline(at + 1) : 0;
  }
  /// In UTF-8: no-break, typographic, zero-width and ideographic spaces, and the byte order mark.
  [[nodiscard]] size_t space() const {
    const int two = ((*this)[0] << 8) | (*this)[1];
    const int three = (two << 8) | (*this)[2];
    if ((three >= 0xe28080 && three <= 0xe2808f) || three == 0xe38080 || three == 0xefbbbf) {
      return 3;
    }
    if (two == 0xc2a0) {
      return 2;
    }
    return (*this)[0] <= ' ' ? 1 : continuation(0);
  }
  [[nodiscard]] size_t comment() const {
    size_t at = 2;
    if ((*this)[0] == '/' && (*this)[1] == '/') {
      while (at < text_.size() && newline(at) == 0) {
        at += std::max(continuation(at), 1UZ);
      }
      return at;
    }
    if ((*this)[0] != '/' || (*this)[1] != '*') {
      return 0;
    }
    while (at < text_.size() && ((*this)[at] != '*' || (*this)[at + 1] != '/')) {
      ++at;
    }
    return std::min(at + 2, text_.size());
  }
  [[nodiscard]] size_t word() const {
    size_t at = 0;
    while (isWordCharacter((*this)[at])) {
      ++at;
    }
    return at;
  }

 private:
  static bool isWordCharacter(unsigned letter) {
    return letter == '_' || letter - '0' < 10 || (letter | ' ') - 'a' < 26;
  }

  std::string_view text_;
};

}  // namespace

Token takeToken(std::string_view& rest) {
  const Reader reader(rest);
  Token token{};
  const auto takes = [&](Kind kind, size_t length) {
    token = {.kind = kind, .text = {rest.begin(), rest.begin() + length}};
    rest.remove_prefix(length);
    return length > 0;
  };
  if (!takes(Kind::Word, reader.word()) && !takes(Kind::Newline, reader.newline(0)) &&
      !takes(Kind::Space, reader.space()) && !takes(Kind::Comment, reader.comment())) {
    takes(Kind::Other, 1);
  }
  return token;
}

}  // namespace backlit::glsl
