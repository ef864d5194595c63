// Noise of half an 8-bit step either way, to add to a soft gradient so that it shows no bands.
// Jimenez's interleaved gradient noise.
float dither() {
  return (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5) /
         255.0;
}
