// For the vertex shaders of glow_smooth.frag and glow_over.frag, which dither by its fraction.
out float slope;

// `uv` is from 0 to 1 across the surface. The steps a device pixel are Roberts's R2 sequence.
void emitDither(vec2 uv) {
  slope = dot(uv * boxSize * pixelRatio, vec2(0.7548777, 0.5698403));
}
