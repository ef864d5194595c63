#include "scenes/cyberscape/sketch.hpp"

#include <algorithm>

namespace backlit::cyberscape {
namespace {

constexpr int kMaxCorners = 20;
constexpr int kMaxEdges = 30;
constexpr float kWireWidth = 2;
constexpr float kEyeRadii = 4.5F;   ///< How far from a solid its own perspective is seen.
constexpr float kHueSpread = 0.2F;  ///< From a solid's centre to its side.
constexpr vec3 kTowardsLight{-0.45F, -0.65F, -0.61F};
constexpr float kShardSeconds = 1.3F;
constexpr float kShardRadii = 2.6F;
/// A solid fades to this share of itself as it drifts behind text, from this far off.
constexpr float kBehindText = 0.12F;
constexpr float kClearRadii = 1.3F;

constexpr int kRingSides = 64;
constexpr int kDashes = 28;
constexpr int kRays = 12;
constexpr int kSparks = 36;
constexpr float kSparkPixels = 170;
constexpr int kMaxStrokesPerBurst = kRingSides + kDashes + 6 + kRays + kSparks;

float ease(float from, float to, float value) {
  return glm::smoothstep(from, to, value);
}

/// The solid as it was `stepsAgo`.
Solid rewound(Solid solid, float stepsAgo, bool still) {
  solid.position -= solid.velocity * stepsAgo;
  solid.angles -= solid.turning() * stepsAgo;
  solid.age -= stepsAgo * kStepSeconds;
  if (still) {
    solid.age = std::max(solid.age, Solid::kFadeSeconds);
  }
  return solid;
}

/// Three turns, one about each axis.
class Rotation {
 public:
  explicit Rotation(vec3 angles)
      : turns_{heading(angles.x), heading(angles.y), heading(angles.z)} {}

  vec3 operator()(vec3 point) const {
    for (const vec2 turn : turns_) {
      point = {turned({point.y, point.z}, turn), point.x};
    }
    return point;
  }

 private:
  std::array<vec2, 3> turns_;
};

}  // namespace

Sketch::Sketch() {
  for (int kind = 0; kind < kKinds; ++kind) {
    polyhedra_[kind] = makePolyhedron(Kind(kind));
  }
  strokes.reserve((kMaxSolids * (kMaxEdges + (kMaxSolids / 2))) +
                  (Bursts::kCapacity * kMaxStrokesPerBurst));
  nodes.reserve((kMaxSolids * (kMaxCorners + 1)) + (Bursts::kCapacity * (kSparks + 1)));
  facets.reserve(kMaxSolids * 2 * kMaxEdges);
}

void Sketch::draw(const Simulation& simulation, float blend, bool still) {
  strokes.clear();
  nodes.clear();
  facets.clear();
  const Solids& solids = simulation.solids();
  const auto seen = [&](int index) { return rewound(solids.all()[index], 1 - blend, still); };
  solids.forEachPair(
      [&](int first, int second) { drawTie(seen(first), seen(second), solids.neighborhood()); });
  for (int index = 0; index < int(solids.all().size()); ++index) {
    drawSolid(seen(index), simulation.text());
  }
  for (const Burst& burst : simulation.bursts().all()) {
    if (burst.isLive()) {
      const float progress =
          std::max(burst.age - ((1 - blend) * kStepSeconds), 0.F) / burst.seconds();
      drawSparks(burst, progress);
      if (burst.cause == Burst::Cause::Click) {
        drawClick(burst, progress);
      }
    }
  }
}

void Sketch::drawTie(const Solid& first, const Solid& second, float neighborhood) {
  const float closeness = 1 - (glm::distance(first.position, second.position) / neighborhood);
  const float alpha = 0.5F * ease(0, 0.4F, closeness) * first.presence() * second.presence();
  strokes.push_back({.from = first.position,
                     .to = second.position,
                     .start = {.hue = first.hue, .heat = 0, .alpha = alpha},
                     .width = 1,
                     .end = {.hue = second.hue, .heat = 0, .alpha = alpha},
                     .halo = 0});
}

// A solid arrives as its edges grow from their corners, and leaves as they shrink. Shattered, its
// edges fly apart whole.
void Sketch::drawSolid(const Solid& solid, TextBoxes text) {
  const float broken =
      solid.shattered ? std::clamp((solid.age - solid.life) / kShardSeconds, 0.F, 1.F) : 0;
  const float presence = solid.shattered ? 1 - broken : solid.presence();
  if (presence == 0) {
    return;
  }
  const float scale = scaleAt(solid.position.z);
  const float radius =
      solid.radius * scale * (solid.shattered ? 1 : 0.85F + (0.15F * flight(presence)));
  const float grown = solid.shattered ? 1 - (0.6F * broken) : ease(0, 0.85F, presence);
  const float whole = solid.shattered ? 1 - ease(0, 0.1F, broken) : ease(0.6F, 1, presence);
  const float shown =
      glm::mix(kBehindText, 1.F, ease(0, kClearRadii * radius, clearanceAt(solid.position, text)));
  const float alpha = shown * ease(0, 0.6F, presence) * std::min(0.25F + (0.75F * scale), 1.F);
  const float width = kWireWidth * std::clamp(0.5F + (radius / 90), 0.6F, 1.3F);
  const float hue = ease(0.2F, 1, solid.hue);

  const Polyhedron& shape = polyhedra_[solid.kind];
  const Rotation rotate(solid.angles);
  const auto project = [&](vec3 point) {
    return vec2(solid.position) + (vec2(point) * (radius * kEyeRadii / (kEyeRadii + point.z)));
  };
  const auto hueAt = [&](vec3 point) { return hue + (kHueSpread * (point.x + point.y)); };
  const auto paintAt = [&](vec3 point, float inFront) {
    const float near = 0.5F - (0.5F * point.z);
    return Paint{.hue = hueAt(point),
                 .heat = inFront * ((0.55F * near * near) + (0.4F * solid.excitement)),
                 .alpha = alpha * glm::mix(0.36F + (0.3F * near), 1.F, inFront)};
  };

  std::array<float, kMaxCorners> cornersInFront{};
  for (const Polyhedron::Edge& edge : shape.edges) {
    const vec3 from = rotate(shape.corners[edge.from]);
    const vec3 to = rotate(shape.corners[edge.to]);
    float inFront = 0;
    for (const int index : edge.faces) {
      const vec3 middle = rotate(shape.faces[index].middle);
      const vec3 normal = rotate(shape.faces[index].normal);
      const float facing = glm::dot(normal, glm::normalize(vec3(0, 0, -kEyeRadii) - middle));
      inFront = std::max(inFront, ease(-0.18F, 0.04F, facing));
      if (facing > 0) {
        const float lit = std::max(glm::dot(normal, kTowardsLight), 0.F);
        const float sheen = alpha * whole * (0.07F + (0.26F * lit * lit * lit));
        facets.push_back({.from = project(from),
                          .to = project(to),
                          .middle = project(middle),
                          .hues = {hueAt(from), hueAt(to)},
                          .middlePaint = {.hue = hueAt(middle), .heat = 0, .alpha = 0.55F * sheen},
                          .edgeAlpha = sheen});
      }
    }
    const vec2 flown = vec2(from + to) * (0.5F * radius * kShardRadii * flight(broken));
    strokes.push_back({.from = project(from) + flown,
                       .to = project(glm::mix(from, to, grown)) + flown,
                       .start = paintAt(from, inFront),
                       .width = width * (0.55F + (0.35F * inFront)),
                       .end = paintAt(to, inFront),
                       .halo = inFront});
    for (const int corner : {edge.from, edge.to}) {
      cornersInFront[corner] = std::max(cornersInFront[corner], inFront);
    }
  }

  for (size_t corner = 0; corner < shape.corners.size(); ++corner) {
    const vec3 point = rotate(shape.corners[corner]);
    const float inFront = cornersInFront[corner];
    Paint paint = paintAt(point, inFront);
    paint.heat += 0.3F * inFront;
    paint.alpha *= solid.shattered ? whole : 1;
    nodes.push_back({.center = project(point),
                     .radius = width * (0.5F + (0.3F * inFront)),
                     .haloRadius = width * 5,
                     .paint = paint,
                     .halo = 0.5F * inFront});
  }
}

void Sketch::drawClick(const Burst& burst, float progress) {
  const float left = 1 - progress;
  const float radius = Burst::kRingPixels * flight(progress);
  const float turn = float(burst.seed % 360) * kRadiansPerDegree;
  drawRing(burst.center, radius, kRingSides, 1, 0, {.hue = 0, .heat = 0.5F * left, .alpha = left},
           0.8F + (1.6F * left));
  drawRing(burst.center, 0.7F * radius, kDashes, 0.5F, turn + (0.7F * progress),
           {.hue = 1, .heat = 0.2F * left, .alpha = left}, 2);
  drawRing(burst.center, 0.36F * radius, 6, 1, turn - (1.2F * progress),
           {.hue = 0.5F, .heat = 0.4F * left, .alpha = left * left}, 1.5F);
  for (int ray = 0; ray < kRays; ++ray) {
    const vec2 tip =
        heading(turn + (kTau * float(ray) / kRays)) * radius * (ray % 2 == 0 ? 1.5F : 1.1F);
    strokes.push_back({.from = burst.center + (tip * (0.25F + (0.75F * progress))),
                       .to = burst.center + tip,
                       .start = {.hue = 0.5F, .heat = 0, .alpha = 0},
                       .width = 1,
                       .end = {.hue = 0.1F, .heat = 0.3F, .alpha = 0.8F * left * left},
                       .halo = 0});
  }
  nodes.push_back({.center = burst.center,
                   .radius = 4 * left,
                   .haloRadius = 46,
                   .paint = {.hue = 0, .heat = 0.7F, .alpha = left * left * left},
                   .halo = 0.9F});
}

void Sketch::drawSparks(const Burst& burst, float progress) {
  constexpr float kTailShare = 0.07F;  ///< Of a spark's life.
  Random random(burst.seed);
  for (int spark = 0; spark < kSparks; ++spark) {
    const vec2 journey = random.inDisc() * kSparkPixels;
    const float own = std::min(progress * random.uniform(1, 1.7F), 1.F);
    const float hue = burst.cause == Burst::Cause::Click ? random.uniform()
                                                         : burst.hue + random.uniform(-0.2F, 0.2F);
    const Paint paint{.hue = hue, .heat = 0.7F * (1 - flight(own)), .alpha = 1 - (own * own)};
    const vec2 head = burst.center + (journey * flight(own));
    strokes.push_back({.from = burst.center + (journey * flight(std::max(own - kTailShare, 0.F))),
                       .to = head,
                       .start = {.hue = hue, .heat = 0, .alpha = 0},
                       .width = 1.3F,
                       .end = paint,
                       .halo = 0});
    nodes.push_back(
        {.center = head, .radius = 1.1F, .haloRadius = 7, .paint = paint, .halo = 0.5F});
  }
}

/// A regular polygon, of each of whose sides the share `duty` is drawn.
void Sketch::drawRing(vec2 center, float radius, int sides, float duty, float turn, Paint paint,
                      float width) {
  const auto at = [&](float side) {
    return center + (heading(turn + (kTau * side / float(sides))) * radius);
  };
  for (int side = 0; side < sides; ++side) {
    strokes.push_back({.from = at(float(side)),
                       .to = at(float(side) + duty),
                       .start = paint,
                       .width = width,
                       .end = paint,
                       .halo = 0});
  }
}

}  // namespace backlit::cyberscape
