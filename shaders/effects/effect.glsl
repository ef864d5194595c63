// What every effect shares. Its shader makes two programs: `gather` works out each cell from the
// scene, on a coarse target, and with PRINTS `print` draws each pixel of the frame from that.
// Places are device pixels from the top left corner.
#define PRINTS  // this comes first: finish::EffectStage cuts it off for the other program

uniform sampler2D picture;  // the scene, and then what was gathered
uniform vec4 paper;         // premultiplied
uniform vec3 cells;         // the frame's width and height, and a cell's side
out vec4 pixel;

const float GAIN = float(1234);  // web/effects/define.ts puts the scene's `effectGain` here

vec4 gather(vec2 index);
vec4 print(vec2 place);

void main() {
#ifdef PRINTS
  pixel = print(vec2(gl_FragCoord.x, cells.y - gl_FragCoord.y));
#else
  pixel = gather(floor(gl_FragCoord.xy));
#endif
}

vec4 pictureAt(vec2 place) {
  return textureLod(picture, vec2(place.x, cells.y - place.y) / cells.xy, 0.0);
}

// The mean of four samples, each `reach` from the place both ways.
vec4 pictureAround(vec2 place, vec2 reach) {
  vec2 other = vec2(reach.x, -reach.y);
  return 0.25 * (pictureAt(place + reach) + pictureAt(place - reach) + pictureAt(place + other) +
                 pictureAt(place - other));
}

vec4 gathered(vec2 index) {
  return texelFetch(picture, ivec2(index), 0);
}

// How far a colour stands out from the paper, from 0 to 1.
float strengthOf(vec4 color) {
  vec4 apart = abs(color - paper);
  return max(max(apart.r, apart.g), max(apart.b, apart.a));
}

// A thin line fills little of its cell, so a sparse scene is lifted. Full strength stays as it is.
vec4 lifted(vec4 color) {
  return paper + (color - paper) * GAIN / (1.0 + (GAIN - 1.0) * strengthOf(color));
}
