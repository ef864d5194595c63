// Perlin's simplex noise in three dimensions, from about -1 to 1. Each vec4 below holds one number
// for each of the four corners of the point's simplex.

// How far a corner's influence reaches, squared. The usual 0.6 overshoots the simplex, and leaves
// a small step along its faces.
const float REACH = 0.5;
const float PEAK = 76.0;

// A permutation of 0 to 255, in place of Perlin's table.
ivec4 shuffle(ivec4 value) {
  value = (value * 181 + 71) & 255;
  value = ((value ^ (value >> 3)) * 109) & 255;
  return value ^ (value >> 5);
}

// The noise at `point`, moved along z by `laps` times 3. That is a whole step of the lattice, so it
// costs no precision. The noise repeats after 256 laps.
float simplex(vec3 point, int laps) {
  vec3 cell = floor(point + (point.x + point.y + point.z) / 3.0);
  vec3 first = point - cell + (cell.x + cell.y + cell.z) / 6.0;

  // The path to the far corner takes the axes in order of size.
  vec3 wins = vec3(first.x >= first.y, first.y >= first.z, first.z > first.x);
  vec3 second = min(wins, 1.0 - wins.zxy);
  vec3 third = max(wins, 1.0 - wins.zxy);
  vec4 stepX = vec4(0.0, second.x, third.x, 1.0);
  vec4 stepY = vec4(0.0, second.y, third.y, 1.0);
  vec4 stepZ = vec4(0.0, second.z, third.z, 1.0);
  const vec4 UNSKEW = vec4(0.0, 1.0, 2.0, 3.0) / 6.0;
  vec4 x = first.x - stepX + UNSKEW;
  vec4 y = first.y - stepY + UNSKEW;
  vec4 z = first.z - stepZ + UNSKEW;

  ivec3 base = ivec3(cell) + laps * ivec3(1, 1, 4);
  ivec4 hashed = shuffle(base.z + ivec4(stepZ));
  hashed = shuffle(base.y + ivec4(stepY) + hashed);
  hashed = shuffle(base.x + ivec4(stepX) + hashed);

  // The gradient points at one of a cube's twelve edges. This is `hashed % 12` with no division.
  ivec4 edge = hashed - 12 * ((hashed * 171) >> 11);
  vec4 slope = mix(y, x, lessThan(edge, ivec4(8))) * vec4(1 - 2 * (edge & 1)) +
               mix(z, y, lessThan(edge, ivec4(4))) * vec4(1 - (edge & 2));
  vec4 weight = max(REACH - x * x - y * y - z * z, 0.0);
  weight *= weight;
  return PEAK * dot(weight * weight, slope);
}
