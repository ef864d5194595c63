// The site's `colors`, which the page has blended in OKLab; see Ramp in core/options.hpp.
uniform vec4 ramp[15];

// The colour this far along, from 0 to 1. Its alpha is 0 where the site gave no `colors`.
vec4 rampAt(float along) {
  float place = clamp(along, 0.0, 1.0) * 13.999;
  return mix(ramp[int(place)], ramp[int(place) + 1], fract(place));
}

// The same, in place of one of the scene's own colours, whose alpha it keeps.
vec4 rampOr(vec4 own, float along) {
  vec4 given = rampAt(along);
  return vec4(mix(own.rgb, given.rgb, given.a), own.a);
}
