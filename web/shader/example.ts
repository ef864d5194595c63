// What the scene shows until it is given a shader. The gallery's editor starts from it.
export const EXAMPLE = `uniform float swirl; // 0..2 = 1  How far the rings are bent.
uniform float rings; // 4..40 = 15  How close they are.

void mainImage(out vec4 color, vec2 at) {
  vec2 p = (at - iResolution.xy * vec2(0.85, 0.1)) / length(iResolution.xy) * 1.6;
  float t = iTime * 0.1;
  p -= (iPointer - 0.5) * 0.1;
  for (float i = 1.0; i < 4.0; i++)
    p += swirl * 0.13 / i * sin(p.yx * i * 2.9 + t * (1.7 - i) + i * 2.0);

  float reach = length(p), turn = reach * rings - t * 3.0, step = fract(turn);
  float shade = mix(1.0, step * step, smoothstep(0.0, 1.5 * fwidth(turn), step));
  float along = clamp(reach - 0.1, 0.0, 1.0) * float(iColorCount - 1);
  int last = iColorCount - 1 - int(along);
  vec3 ink = mix(iColors[last].rgb, iColors[max(last - 1, 0)].rgb, fract(along));
  float alpha = mix(shade, 1.0, 0.45 + 0.4 * exp(-3.0 * reach)) * (1.0 - 0.75 * smoothstep(0.0, 1.4, reach));
  color = iBackground.a < 1.0 ? vec4(ink, alpha) : vec4(mix(iBackground.rgb, ink, alpha), 1.0);
}
`;
