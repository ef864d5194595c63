#include "scenes/constellation/renderer.hpp"

#include <algorithm>

#include "common/shaders.hpp"
#include "constellation/shaders.hpp"
#include "core/vectors.hpp"

namespace backlit::constellation {
namespace {

constexpr float kPointerReachPixels = 230;
constexpr double kTwinklePeriodSeconds = 120;
constexpr float kTwinkleLevelsPerSecond = 150;
/// Past one star to this many square CSS pixels, stars shrink, so that a crowd stays a sky.
constexpr float kCrowdedPixelsPerStar = 500;

}  // namespace

Renderer::Renderer()
    : starProgram_(shaders::star_vert, shaders::dot_frag),
      linkProgram_(shaders::link_vert, shaders::line_frag) {}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  const Cloud& cloud = simulation.cloud();
  const int stars = cloud.positions().size();
  uploadStars(simulation, frame);
  links_.upload(cloud.links());

  const View view = simulation.view(frame.blend);
  const auto inSky = [&](gfx::Program& program) -> gfx::Program& {
    return program.use(frame)
        .set("stars", stars_)
        .set("turn", vec4(heading(view.spin), heading(view.tilt)))
        .set("clearing", frame.masked ? 0.F : options.clearing)
        .set("radius", cloud.cylinder().radius)
        .set("pointer", vec4(view.pointer, view.attention, 1 / kPointerReachPixels));
  };
  const float roomPerStar =
      4 * cloud.cylinder().radius * cloud.cylinder().halfHeight / float(std::max(stars, 1));
  const float shrink = std::min(cubeRoot(roomPerStar / kCrowdedPixelsPerStar), 1.F);

  frame.begin();
  inSky(linkProgram_)
      .set("links", links_)
      .set("linkColor", options.linkColor)
      .set("linkWidth", options.linkWidth * shrink)
      .set("linkDistance", cloud.linkDistance())
      .drawQuads(int(cloud.links().size()));
  inSky(starProgram_)
      .set("color", options.color)
      .set("warmth", options.warmth)
      .set("starSize", options.starSize * shrink)
      .set("twinkle", options.twinkle)
      .set("twinklePhase", wrapped(frame.time / kTwinklePeriodSeconds, 1))
      .drawQuads(stars);
}

float Renderer::pace(const Simulation& simulation, const Options& options) {
  const Cloud& cloud = simulation.cloud();
  const View from = simulation.view(0);
  const View to = simulation.view(1);
  const auto rate = [](float change) { return std::abs(change) * kAbout.stepsPerSecond; };
  const float turning = rate(float(to.spin - from.spin)) + rate(to.tilt - from.tilt);
  const float fading =
      (kTwinkleLevelsPerSecond * options.twinkle) + (255 * rate(to.attention - from.attention));
  return std::max(paceOfMotion((turning * cloud.cylinder().radius) + cloud.topSpeed()),
                  paceOfFade(fading));
}

// Stars move in straight lines, so looking back into the last step needs no copy of the old places.
void Renderer::uploadStars(const Simulation& simulation, const gfx::Frame& frame) {
  const Cloud& cloud = simulation.cloud();
  const auto positions = cloud.positions().view();
  const auto velocities = cloud.velocities().view();
  const float lookBack = (frame.blend - 1) * cloud.topSpeed() / float(kAbout.stepsPerSecond);
  const int firstTraits = int(frame.seed >> 42);
  resizeAfresh(records_, cloud.positions().size());
  for (int star = 0; star < int(records_.size()); ++star) {
    records_[star] = vec4(positions[star] + (velocities[star] * lookBack),
                          firstTraits + cloud.identities()[star]);
  }
  stars_.upload<vec4>(records_);
}

}  // namespace backlit::constellation
