#include "glsl/compiled.hpp"
#include "glsl/dialect.hpp"
#include "glsl/generated.hpp"

namespace backlit::glsl {

bool Compiled::compile(int pass, int reading) {
  Stages stages;
  if (!project.pass(pass).exists || !assemble(project, pass, reading, stages)) {
    return false;
  }
  readings_[pass] = reading;
  program(pass).compile(stages.vertex, stages.fragment);
  return true;
}

void Compiled::restore() {
  for (int pass = 0; pass < kPasses; ++pass) {
    if (!program(pass).exists()) {
      compile(pass, readings_[pass]);
    }
  }
}

const gfx::ForeignTexture& Compiled::generated(int pass, int channel) {
  gfx::ForeignTexture& texture = passes_[pass].textures[channel];
  if (texture.size().x == 0) {
    const Channel& input = project.pass(pass).channels[channel];
    const Texels texels = generate(input.feed, input.flipped);
    using enum gfx::Shape;
    const gfx::Shape shape = input.isVolume() ? Volume : texels.size.z > 1 ? Cube : Flat;
    texture.upload(shape, texels.size, texels.rgba.data());
  }
  return texture;
}

}  // namespace backlit::glsl
