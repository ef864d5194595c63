// What is done to every scene's picture after it is drawn: cutting it to a mask, and calming it
// behind text. Each pass runs only when it is asked for, and only over the pixels that it changes.
#pragma once

#include <optional>

#include "core/contrast_map.hpp"
#include "gfx/program.hpp"

namespace backlit::gfx {

/// The alpha of a bitmap, laid over a part of the box.
struct Mask {
  Bitmap bitmap;
  vec2 low{}, high{};  ///< In CSS pixels.
  vec4 outline{};      ///< Premultiplied; transparent for none.
};

class Composite {
 public:
  void cut(const Frame& frame, const Mask& mask);
  /// `revision` changes whenever the map does.
  void calm(const Frame& frame, const ContrastMap& map, int revision);

 private:
  struct Cutting {
    Cutting();
    Program cut, outline;
    Texture shapes;
    int revision = 0;
  };

  struct Calming {
    Calming();
    Program program;
    Texture picture{{.filter = Filter::Nearest}};
    Texture limits{{.format = Format::RG8}};
    int revision = 0;
  };

  std::optional<Cutting> cutting_;
  std::optional<Calming> calming_;
};

}  // namespace backlit::gfx
