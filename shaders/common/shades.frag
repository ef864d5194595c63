// The table that `shade` reads in built_in.glsl: the palette from left to right, and each colour's
// strength from bottom to top. All the work in OKLab is done here, and only when the colours
// change.
#include "common/oklab.glsl"
#include "common/ramp.glsl"

uniform vec4 color;
uniform vec4 secondColor;
uniform vec4 thirdColor;
uniform vec4 paper;
uniform float masked;
uniform float evenness;  // see Manner in glsl/built_in.hpp
out vec4 pixel;

const int LAST = 14;  // of the ramp's stops
// The strength at which a colour is as it was given.
const float GIVEN = 0.75;
// Each stop is spread over about this much of the palette, so that no blend shows as a stripe.
const float SPREAD = 0.125;
// As a direction in OKLab. A "hue" here is OKLab's a and b, so its length is its chroma.
const vec2 YELLOW = vec2(-0.17, 0.985);

float yellowness(vec2 hue) {
  return smoothstep(0.55, 0.97, dot(hue, YELLOW) / (length(hue) + 0.004));
}

vec2 turnedBy(vec2 hue, float angle) {
  return hue * cos(angle) + vec2(-hue.y, hue.x) * sin(angle);
}

// A yellow that has `lost` lightness would be olive and an orange tan, so they lean to red.
vec2 ambered(vec2 hue, float lost) {
  float warmth = max(yellowness(hue), 0.8 * yellowness(turnedBy(hue, 0.5)));
  return turnedBy(hue, -clamp(0.05 + 2.0 * lost, 0.05, 0.33) * warmth);
}

// Between distant hues a straight blend passes close to grey. This bows it outwards, round the
// short way, until it has nearly the `wanted` chroma. `way` is the direction of the blend.
vec2 bowed(vec2 hue, vec2 way, float wanted) {
  way /= length(way) + 1e-5;
  vec2 outward = hue - way * dot(hue, way);
  float missing = max(wanted * wanted - dot(hue, hue), 0.0);
  return hue + outward * (sqrt(1.0 + missing / (dot(outward, outward) + 4e-4)) - 1.0);
}

// On a dark page a colour is light: from black, through itself, to a highlight. `ground` is the hue
// of the palette's deepest colour. With `variety`, each colour keeps more of its own.
vec3 lit(vec3 lab, vec2 ground, float variety, float strength) {
  float given = mix(lab.x, 0.7, evenness);
  float share = strength / GIVEN;
  float lightness = share * (0.5 + (given - 0.5) * share);
  lightness += 0.7 * max(0.72 - given, 0.0) * pow(strength, 6.0);
  // A palette of yellows has no shadow that is not brown, so it hurries through its middle tones.
  lightness *=
      1.0 - 0.45 * (1.0 - evenness) * yellowness(ground) * smoothstep(0.0, 0.6, 1.0 - share);
  // A lamp burns to white. Paint keeps its colour.
  float palest = mix(clamp(lab.x + 0.1, 0.8, 0.92), 1.03, evenness);
  lightness /= pow(1.0 + pow(lightness / palest, 10.0), 0.1);

  // A light colour's shadows take the hue of the deepest, as a sunset's do.
  float lost = max(lab.x - lightness, 0.0) * (1.0 - 0.85 * variety);
  vec2 hue = ambered(lab.yz, lost);
  ground = ambered(ground, lost);
  float sunk = 0.9 * smoothstep(0.05, 0.55 + 0.25 * evenness, lost);
  // Not where the way there lies through olive, as from orange to teal.
  sunk *= 1.0 - yellowness(normalize(hue + 1e-5) + normalize(ground + 1e-5));
  hue = bowed(mix(hue, ground, sunk), ground - hue, mix(length(hue), length(ground), sunk));
  // As in paint, a blue's lights lean to cyan and its shadows to indigo.
  float lean = clamp(0.8 * (lightness - given), -0.16, 0.16) * (1.0 - yellowness(hue));
  hue = turnedBy(hue, lean * hue.x / (length(hue) + 0.002));
  float gain = pow(lightness / mix(max(lab.x, 0.05), 0.45, sunk) + 1e-6, 0.6 + 0.45 * evenness);
  gain = min(gain, 1.3) * (1.0 + 0.8 * min(lost, 0.15));
  return vec3(lightness, hue * gain * (1.0 - 0.7 * evenness * smoothstep(0.75, 1.0, lightness)));
}

// On a light page it is ink: from white, through itself, to a deeper tone.
vec3 inked(vec3 lab, float strength) {
  float given = max(1.0 - lab.x, 0.02);
  float deepening = mix(0.12 * pow(strength, 5.0), 0.2 * strength * strength, evenness);
  float depth = 0.85 * given * strength / GIVEN +
                deepening * (1.0 - mix(0.7, 0.35, evenness) * yellowness(lab.yz));
  float gain = depth / given;
  gain *= (1.3 + 0.35 * evenness) * inversesqrt(1.0 + 0.45 * gain * gain);
  return vec3(1.0 - depth, ambered(lab.yz, (0.5 + 0.5 * evenness) * (depth - 0.1)) * gain);
}

// Letters are solid, and keep clear of the page.
vec3 lettered(vec3 lab, float strength) {
  vec2 range =
      onLight > 0.0 ? vec2(0.64, 0.48) : vec2(0.56, mix(0.4 + 0.6 * lab.x, 0.95, evenness));
  float lightness = mix(range.x, range.y, pow(strength + 1e-6, 2.0 - evenness));
  return vec3(lightness, ambered(lab.yz, lab.x - lightness) * (1.2 + 0.8 * onLight));
}

// The scene's own three colours, blended in OKLab, with alpha.
vec4 ownAt(float along) {
  vec4 end = along < 0.5 ? color : thirdColor;
  return mix(vec4(toLab(secondColor.rgb), secondColor.a), vec4(toLab(end.rgb), end.a),
             abs(2.0 * along - 1.0));
}

vec3 shadeAt(float along, float strength) {
  vec3 stops[LAST + 1];
  float chromaAfter[LAST + 1];
  float most = 0.0;
  vec3 deepest = vec3(0.0);
  float journey = 0.0;
  for (int index = LAST; index >= 0; index--) {
    vec3 stop = ramp[0].a > 0.0 ? toLab(ramp[index].rgb) : ownAt(float(index) / float(LAST)).xyz;
    stops[index] = stop;
    journey += distance(stop.yz, stops[min(index + 1, LAST)].yz);
    chromaAfter[index] = most = max(most, length(stop.yz));
    deepest += vec3(stop.yz, 1.0) * exp(-14.0 * stop.x - 30.0 * dot(stop.yz, YELLOW));
  }

  // A palette that goes round the colour wheel would lose hues, above all in dim lamplight.
  float variety = smoothstep(0.55, 1.0, journey) * min(0.3 + evenness, 1.0);
  float spread = mix(SPREAD + 0.07 * evenness, 0.09, variety);
  most = 0.0;
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (int index = 0; index <= LAST; index++) {
    vec3 stop = stops[index];
    most = max(most, length(stop.yz));
    vec2 way = stops[min(index + 1, LAST)].yz - stops[max(index - 1, 0)].yz;
    vec2 hue = bowed(stop.yz, way, 0.9 * min(most, chromaAfter[index]));
    // The page lifts a grey blend to a pearl, which a vivid one needs only if it is yellow.
    float lift = 0.7 * (length(hue) - length(stop.yz)) * (1.0 - onLight) * (1.0 - yellowness(hue));
    stop = vec3(stop.x - lift, hue);
    stop = masked > 0.0    ? lettered(stop, strength)
           : onLight > 0.0 ? inked(stop, strength)
                           : lit(stop, deepest.xy / deepest.z, variety, strength);
    // The table runs past both ends, so that it reaches the first and the last colour.
    float gap = (float(index) / float(LAST) - (1.3 * along - 0.15)) / spread;
    float weight = exp(-gap * gap);
    sum += weight * vec4(stop, length(stop.yz));
    total += weight;
  }
  sum /= total;
  return vec3(sum.x, sum.yz * min(sum.w / (length(sum.yz) + 1e-5), 1.2 - 0.2 * evenness));
}

void main() {
  vec2 entry = floor(gl_FragCoord.xy) / 63.0;
  // A highlight at half opacity is grey, so a translucent light is in part a weaker one.
  float alpha = ownAt(entry.x).a;
  float weakened = (1.0 - onLight) * (1.0 - masked);
  vec3 shade = fromLab(shadeAt(entry.x, entry.y * mix(1.0, alpha, 0.45 * weakened)));
  alpha = mix(alpha, sqrt(alpha), weakened);
  // As clear as it can be, and still give that colour over black, or over white.
  vec4 ink = vec4(shade, 1.0) - min(shade.r, min(shade.g, shade.b));
  vec4 light = vec4(shade, max(shade.r, max(shade.g, shade.b)));
  pixel = mix(mix(light, ink, onLight), vec4(shade, 1.0), masked) * alpha;
  pixel += paper * (1.0 - pixel.a);
}
