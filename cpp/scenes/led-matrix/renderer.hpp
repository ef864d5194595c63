// Draws the LED wall. Colour and bloom are worked out once an LED, and only the shape once a pixel.
#pragma once

#include "scenes/led-matrix/board_renderer.hpp"

namespace backlit::led_matrix {

class Renderer {
 public:
  Renderer();
  void draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame);
  static float pace(const Simulation& simulation, const Options& options);

 private:
  struct Picture {
    gfx::Texture texture{{.filter = gfx::Filter::Mipmap}};
    vec2 size{};  ///< Zero for none.
  };

  /// Returns how far the cross-fade from the old picture has come, from 0 to 1.
  float followImage(const Bitmap& image, const gfx::Frame& frame);

  BoardRenderer board_;
  gfx::Program lampProgram_, hazeProgram_, wallProgram_;
  gfx::Target lamps_{{.filter = gfx::Filter::Nearest}};
  gfx::Target rows_{{.filter = gfx::Filter::Nearest}};  ///< The haze, half made.
  gfx::Target haze_{{.filter = gfx::Filter::Nearest}};
  Picture picture_, oldPicture_;
  int imageRevision_ = -1;
  double fadeEnd_ = 0;  ///< Scene seconds.
};

}  // namespace backlit::led_matrix
