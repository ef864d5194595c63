// What every shader of our own shader scenes is given. glsl/built_in.hpp sets it.
uniform vec3 iResolution;  // pixels of the target
uniform vec2 iPointer;     // eased, from 0 to 1 with y up

// A "place" is measured from the middle of the view, with y up. The view is the box, or the shapes
// of a mask, and its area is 4.
uniform vec2 corner;   // the place of its top right corner
uniform vec2 unit;     // CSS pixels to a unit of place, on each axis
uniform vec4 placing;  // the scale and the offset from the box's 0 to 1

// Sixteen angles that start where the seed says and turn at unrelated rates. They are wrapped, so
// only a whole multiple of one may be used, and only as an angle.
uniform vec4 phases[4];
uniform vec4 swings[4];  // their sines
uniform vec4 chance;     // four numbers from 0 to 1 that only the seed changes

uniform float presence;  // eases to 1 while there is a pointer
uniform float masked;    // 1 under text or a mask
uniform sampler2D shades;

const float TAU = 6.2831853;

vec2 placeOf(vec2 share) {
  return share * placing.xy + placing.zw;
}

// Falls smoothly from 1 at zero, with a long tail. It costs less than a Gaussian.
float bell(float squared) {
  float fall = 1.0 / (1.0 + squared);
  return fall * fall;
}

// The colour this far along the palette, premultiplied and laid over the background. Both run from
// 0 to 1. Strength is light on a dark page and ink on a light one: at 0 there is none, and at about
// two thirds the colour is as it was given.
vec4 shade(float along, float strength) {
  return textureLod(shades, (vec2(along, strength) * 63.0 + 0.5) / 64.0, 0.0);
}
