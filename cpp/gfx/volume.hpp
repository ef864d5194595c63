// A 3D texture of two bytes a texel, which shaders read through a `mediump sampler3D`.
#pragma once

#include <cstdint>

#include "core/math.hpp"
#include "gfx/gl.hpp"

namespace backlit::gfx {

class Volume {
 public:
  Volume();

  /// Replaces it all with tightly packed texels: rows along x, then layers along z.
  void upload(ivec3 size, const uint16_t* texels);
  void bind(int unit) const;

 private:
  Handle<deleteTexture> handle_;
  ivec3 size_{};
};

}  // namespace backlit::gfx
