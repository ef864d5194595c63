// A pane that may show anything. Where the liquid touches it, the glass is the liquid's surface;
// elsewhere a ray is marched through the field to the waves.
#include "liquid-heart/depths.glsl"
#include "liquid-heart/heart.glsl"
#include "liquid-heart/inner_light.glsl"

uniform float ripple;
uniform int marchSteps;
in float clearance;  // how far behind the glass there is surely no liquid

// Their light, their glint and their cover.
vec3 waves(vec3 ray, float pixelSize) {
  float stride = (chordAlong(ray, gradient) * 1.2 + 0.15) / float(marchSteps);
  float skipped = max(floor(clearance / stride), 0.0);
  float along = skipped * stride;
  vec3 onward = ray * stride * fieldScale;
  vec3 place = inField(position) + onward * skipped;
  float last = liquidIn(place).x;
  vec2 best = vec2(last, along);
  for (int left = marchSteps - int(skipped); left > 0 && last < SURFACE; --left) {
    along += stride;
    place += onward;
    float here = liquidIn(place).x;
    float past = here > SURFACE ? (here - SURFACE) / (here - last) : 0.0;
    best = here > best.x ? vec2(here, along - stride * past) : best;
    last = here;
  }
  float cover = smoothstep(SURFACE - min(10.0 * pixelSize, 0.2), SURFACE, best.x);
  if (cover == 0.0) {
    return vec3(0.0);
  }

  vec3 hit = position + ray * best.y;
  vec4 wall = heartAt(hit);
  float inside = -wall.w / length(wall.xyz);
  place = inField(hit);
  vec4 away = vec4(0.8 * cell * fieldScale, 0.0);
  vec3 slope = vec3(liquidIn(place - away.xww).x - liquidIn(place + away.xww).x,
                    liquidIn(place - away.wyw).x - liquidIn(place + away.wyw).x,
                    liquidIn(place - away.wwz).x - liquidIn(place + away.wwz).x);
  vec3 normal = normalize(slope + 1e-4);
  float footprint = pixelSize / max(-dot(normal, ray), 0.25);
  cover *= best.y < 0.1 ? 1.0 : smoothstep(-footprint, footprint, inside);
  // Ripples too fine for the particles, bent by the waves that they ride.
  vec2 fine =
      mat2(15.0, -9.0, 19.0, 23.0) * (hit.xz + 0.5 * normal.xz) + phase * TAU * vec2(31.0, -43.0);
  fine = ripple * sin(fine + 1.3 * sin(fine.yx * 0.5));
  normal.xz += 0.07 * fine;
  normal = normalize(normal);

  float turned = 1.0 - max(-dot(normal, ray), 0.0);
  vec3 mirrored = toView(reflect(ray, normal));
  vec3 bent = refract(ray, normal, BEND);
  float light = 0.25 + 0.07 * fine.y;
  light += 0.6 * (shineAlong(hit, bent, 0.6) + coreLight(pastCore(hit, bent)));
  light += 1.2 * turned * smoothstep(0.35, 1.0, mirrored.y - 0.35 * mirrored.x) +
           0.6 * turned * turned * turned * turned;
  light += 0.8 * (1.0 - smoothstep(0.0, max(0.03, 3.0 * footprint), inside));
  float glint = smoothstep(0.984, 0.995, dot(mirrored, vec3(-0.27, 0.83, -0.488)));
  return vec3(light, glint, cover);
}

void main() {
  Pane pane = paneHere();
  float pixelSize = 1.0 / (placement.w * pixelRatio);
  float depth = liquidIn(inField(position)).x - SURFACE;
  float wet = clamp(depth / (fwidth(depth) + 1e-4) + 0.5, 0.0, 1.0);
  vec3 lit = vec3(0.0);
  if (wet < 1.0) {
    lit = waves(pane.ray, pixelSize);
  }
  lit = mix(lit, vec3(wallLight(pane), 0.0, 1.0), wet);
  vec4 seen =
      vec4(mix(tone(lit.x), mix(glowColor.rgb, vec3(1.0), lit.y), 0.85 * lit.y), 1.0) * lit.z;
  // It ends short of the fullness at which a pane counts as wet.
  float meniscus = 1.0 - smoothstep(0.0, min(0.03 + 5.0 * pixelSize, 0.16), abs(depth));
  pixel = glazed(mix(seen, vec4(tone(1.9), 1.0), 0.8 * meniscus) * color.a, pane);
}
