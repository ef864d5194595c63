#include "glsl/source.hpp"

#include "glsl/tokens.hpp"

namespace backlit::glsl {
namespace {

/// Out of line, since comparing to each literal in place is several times the size.
[[gnu::noinline]] bool is(std::string_view word, const char* other) {
  return word == other;
}

class Surveyor {
 public:
  explicit Surveyor(Survey& survey) : survey_(survey), described_(survey.uniforms.size()) {}

  void take(const Token& token) {
    switch (token.kind) {
      case Kind::Newline:
        inDirective_ = false;
        described_ = inUniform_ ? described_ : survey_.uniforms.size();
        return;
      case Kind::Space:
        return;
      case Kind::Comment:
        describe(token.text);
        return;
      case Kind::Word:
        noteSigns(token.text);
        if (!inDirective_) {
          takeWord(token.text);
        }
        break;
      case Kind::Other:
        inDirective_ |= token.text[0] == '#';
        if (!inDirective_) {
          takeMark(token.text[0]);
        }
    }
    previous_ = token.text;
  }

 private:
  void noteSigns(std::string_view word) {
    survey_.signs |= (is(word, "main") && is(previous_, "void") ? kMain : 0) |
                     (is(word, "mainImage") ? kMainImage : 0) |
                     (is(word, "gl_FragColor") ? kFragColor : 0) |
                     (is(word, "backbuffer") ? kBackbuffer : 0) |
                     (is(word, "300") && is(previous_, "version") ? kVersion3 : 0);
  }

  void takeWord(std::string_view word) {
    if (is(word, "uniform")) {
      inUniform_ = true;
      inInitializer_ = false;
      depth_ = 0;
      type_ = {};
      described_ = survey_.uniforms.size();
    } else if (depth_ > 0 || inInitializer_ || is(word, "lowp") || is(word, "mediump") ||
               is(word, "highp")) {
      return;
    } else if (inUniform_ && type_.empty()) {
      type_ = word;
    } else {
      declare(word);
    }
  }

  /// Outside brackets and initialisers, code can name a uniform only to declare it.
  void declare(std::string_view name) {
    for (size_t index = 0; index < kProvided.size(); ++index) {
      survey_.declared |= is(name, kProvided[index].name) ? 1U << index : 0;
    }
    if (!inUniform_ || survey_.uniforms.size() > kMaxUniforms) {
      return;
    }
    for (const Uniform& uniform : survey_.uniforms) {
      if (uniform.name == name) {
        return;
      }
    }
    survey_.uniforms.push_back({.type = type_, .name = name, .comment = {}});
  }

  void takeMark(char mark) {
    std::vector<Uniform>& uniforms = survey_.uniforms;
    if (mark == '[' && !uniforms.empty() && uniforms.back().name.data() == previous_.data()) {
      uniforms.pop_back();
    }
    depth_ += mark == '(' || mark == '{' || mark == '[' ? 1 : 0;
    depth_ -= depth_ > 0 && (mark == ')' || mark == '}' || mark == ']') ? 1 : 0;
    inInitializer_ =
        depth_ > 0 ? inInitializer_ : mark == '=' || (inInitializer_ && mark != ',' && mark != ';');
    inUniform_ &= mark != ';' && mark != '=' && mark != '{';
  }

  void describe(std::string_view comment) {
    if (comment[1] == '*' && comment.size() >= 4) {
      comment.remove_suffix(2);
    }
    comment.remove_prefix(2);
    for (; described_ < survey_.uniforms.size(); ++described_) {
      survey_.uniforms[described_].comment = comment;
    }
  }

  Survey& survey_;
  size_t described_;  ///< The uniforms before this one can get no comment any more.
  std::string_view previous_, type_;
  int depth_ = 0;
  bool inDirective_ = false;
  bool inUniform_ = false;
  bool inInitializer_ = false;
};

}  // namespace

void survey(std::string_view code, Survey& into) {
  Surveyor surveyor(into);
  while (!code.empty()) {
    surveyor.take(takeToken(code));
  }
}

void appendCleaned(std::string_view code, std::string& text) {
  size_t hash = 0;  // One past the `#` that came last, if only spaces have come since.
  bool blanking = false;
  while (!code.empty()) {
    const auto [kind, token] = takeToken(code);
    if (hash > 0 && (is(token, "version") || is(token, "extension"))) {
      text[hash - 1] = ' ';
      blanking = true;
    }
    blanking &= kind != Kind::Newline;
    const bool isUnread = kind == Kind::Comment || kind == Kind::Space;
    for (const char letter : token) {
      const bool isPlain = letter == '\n' || letter == '\r' || (letter >= ' ' && letter <= '~');
      text += (isUnread ? isPlain : !blanking) ? letter : ' ';
    }
    if (kind != Kind::Space) {
      hash = token[0] == '#' ? text.size() : 0;
    }
  }
}

}  // namespace backlit::glsl
