// What is seen through the glass. Where the liquid touches it, the glass is the liquid's surface;
// elsewhere a ray is marched through the field to the waves.
#include "common/dither.glsl"
#include "liquid-heart/camera.glsl"
#include "liquid-heart/field.glsl"
#include "liquid-heart/heart.glsl"
#include "liquid-heart/palette.glsl"

uniform float glass, ripple, level;
uniform vec3 roomUp;
uniform int marchSteps;
in vec3 position;
in vec3 gradient;
out vec4 pixel;

const float TAU = 6.2831853;
const float BEND = 0.8;   // 1 / the index of refraction
const float EDGE = 0.18;  // the glass ends where it faces the eye by less than this

// Shafts of light that fan out under the waves, from 0 to 1.
float shafts(vec3 place) {
  float across = (place.x + 0.5) / (2.6 - place.y);
  vec3 wave = sin(across * vec3(23.0, 41.0, 67.0) + phase * TAU * vec3(5.0, -7.0, 9.0));
  float sum = 0.5 + dot(wave, vec3(0.22, 0.17, 0.11));
  return sum * sum * sum;
}

// The light that gathers along a ray through the liquid.
float lightAlong(vec3 from, vec3 ray, float span) {
  float shine = 0.0;
  float thin = 0.0;
  for (int index = 0; index < 4; ++index) {
    float along = float(index);
    vec2 here = liquidAt(from + ray * span * (0.1 + 0.2 * along));
    shine += here.y * (1.0 - 0.17 * along);
    thin += max(0.9 - here.x, 0.0);
  }
  vec3 offCore = cross(roomUp * (0.6 * level - 0.3) - from, ray);
  float core = 1.0 / (1.0 + 3.5 * dot(offCore, offCore));
  return core * core * (0.5 + 0.1 * pulse) + 1.7 * shine / (1.0 + 0.5 * shine) + 0.16 * thin;
}

vec4 wetWall(vec3 ray, vec3 normal, vec3 facing, float chord, float turned) {
  vec3 bent = refract(ray, normal, BEND);
  float span = 0.35 + 0.75 * chord;
  float light = lightAlong(position, bent, span);
  float below = max(level - dot(position, roomUp), 0.0);
  // Light from above fades with depth, and gathers again on the side away from the lamp.
  float daylight = 1.0 / (1.0 + 4.0 * below * below);
  vec3 back = toView(position + bent * span * 0.6);
  light += daylight * (0.14 + 0.6 * shafts(back) * (1.0 - turned));
  light += smoothstep(0.3, 1.0, dot(facing.xy, vec2(0.62, -0.78))) * 0.7;
  return vec4(tone(light + 1.2 * turned * turned * turned * turned), 1.0);
}

vec4 waves(vec3 ray, float chord, float pixelSize) {
  float stride = (chord * 1.2 + 0.15) / float(marchSteps);
  float along = 0.0;
  float last = liquidAt(position).x;
  vec2 best = vec2(last, 0.0);
  for (int index = 0; index < marchSteps && last < SURFACE; ++index) {
    along += stride;
    float here = liquidAt(position + ray * along).x;
    float past = here > SURFACE ? (here - SURFACE) / (here - last) : 0.0;
    best = here > best.x ? vec2(here, along - stride * past) : best;
    last = here;
  }
  float cover = smoothstep(SURFACE - 6.0 * pixelSize, SURFACE, best.x);
  if (cover == 0.0) {
    return vec4(0.0);
  }

  vec3 hit = position + ray * best.y;
  vec4 wall = heartAt(hit);
  float inside = -wall.w / length(wall.xyz);
  cover *= best.y < 0.1 ? 1.0 : smoothstep(-pixelSize, pixelSize, inside);
  vec2 away = vec2(0.8 * cell, 0.0);
  vec3 slope = vec3(liquidAt(hit - away.xyy).x - liquidAt(hit + away.xyy).x,
                    liquidAt(hit - away.yxy).x - liquidAt(hit + away.yxy).x,
                    liquidAt(hit - away.yyx).x - liquidAt(hit + away.yyx).x);
  vec3 normal = normalize(slope + 1e-4);
  // Ripples too fine for the particles, bent by the waves that they ride.
  vec2 fine =
      mat2(15.0, -9.0, 19.0, 23.0) * (hit.xz + 0.5 * normal.xz) + phase * TAU * vec2(31.0, -43.0);
  fine = ripple * sin(fine + 1.3 * sin(fine.yx * 0.5));
  normal.xz += 0.07 * fine;
  normal = normalize(normal);

  float turned = 1.0 - max(-dot(normal, ray), 0.0);
  vec3 mirrored = toView(reflect(ray, normal));
  float light = 0.25 + 0.07 * fine.y + 0.6 * lightAlong(hit, refract(ray, normal, BEND), 0.6);
  light += 1.2 * turned * smoothstep(0.35, 1.0, mirrored.y - 0.35 * mirrored.x) +
           0.6 * turned * turned * turned * turned;
  light += 0.8 * (1.0 - smoothstep(0.0, 0.03, inside));
  float glint = smoothstep(0.965, 0.993, dot(mirrored, vec3(-0.27, 0.83, -0.488)));
  return vec4(mix(tone(light), mix(glowColor.rgb, vec3(1.0), glint), 0.85 * glint), 1.0) * cover;
}

// Lamps as the glass mirrors them: an arc that follows each shoulder, and a fainter one opposite.
float lamps(vec3 facing) {
  float side = dot(facing.xy, vec2(-0.6, 0.8)) * inversesqrt(dot(facing.xy, facing.xy) + 1e-4);
  float along = smoothstep(0.55, 1.0, side);
  float arc = smoothstep(0.0, 0.025, 0.115 * along - 0.025 - abs(facing.z - 0.6));
  float sheen = along * smoothstep(0.45, 0.5, facing.z) * (1.0 - smoothstep(0.5, 1.0, facing.z));
  float opposite = smoothstep(0.7, 1.0, facing.x / length(facing.xy + 1e-4));
  opposite *= smoothstep(0.0, 0.03, 0.07 * opposite - abs(facing.z - 0.42));
  return arc * (0.2 + 0.7 * along * (1.0 - smoothstep(0.52, 0.72, facing.z))) + 0.12 * sheen +
         0.3 * opposite;
}

void main() {
  vec3 ray = normalize(position - eye);
  vec3 normal = normalize(gradient);
  float faces = -dot(normal, ray);
  vec3 facing = vec3(toView(normal).xy, faces);
  // The mesh is fine in the cleft, where a wide cut would leave a slit.
  float edge = EDGE * min(0.2 + 2.5 * abs(position.x) + max(0.6 - position.y, 0.0), 1.0);
  float turned = min((1.0 - faces) / (1.0 - edge), 1.0);
  float cover = clamp((faces - edge) / max(fwidth(faces), 1e-6), 0.0, 1.0);

  pixel = vec4(0.0);
  if (!glows) {
    // The way across the ellipsoid that fits the heart here.
    float chord = max(-dot(gradient, ray), 0.0) / (1.0 + 1.25 * ray.z * ray.z);
    float pixelSize = 1.0 / (placement.w * pixelRatio);
    float depth = liquidAt(position).x - SURFACE;
    float wet = clamp(depth / (fwidth(depth) + 1e-4) + 0.5, 0.0, 1.0);
    if (wet < 1.0) {
      pixel = waves(ray, chord, pixelSize);
    }
    if (wet > 0.0) {
      pixel = mix(pixel, wetWall(ray, normal, facing, chord, turned), wet);
    }
    float meniscus = 1.0 - smoothstep(0.0, 0.03 + 5.0 * pixelSize, abs(depth));
    pixel = mix(pixel, vec4(tone(1.9), 1.0), 0.8 * meniscus) * color.a;
  }

  float rim = turned * turned * turned;
  vec3 tint = mix(color.rgb, vec3(1.0), 0.55 * rim * rim * (1.0 - onLight));
  pixel =
      mix(pixel, vec4(tint, 1.0), min(glass * (0.05 + 1.15 * rim), 1.0) * (1.0 - 0.75 * pixel.a));
  float lit = min(glass * 1.4 * lamps(facing), 1.0) * smoothstep(0.08, 0.4, abs(position.x));
  pixel = mix(pixel, vec4(mix(color.rgb, vec3(1.0), 0.5 + 0.5 * max(lit, onLight)), 1.0), lit);
  pixel.rgb += dither() * pixel.a;
  pixel *= cover;
}
