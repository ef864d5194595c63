#include "scenes/lattice/plate_renderer.hpp"

#include <algorithm>

#include "gfx/channels.hpp"
#include "lattice/shaders.hpp"
#include "scenes/lattice/depth_order.hpp"
#include "scenes/lattice/explosion.hpp"

namespace backlit::lattice {
namespace {

/// Keeps index buffers small, however many members there are.
constexpr int kQuadsPerDraw = 16384;
/// About what one pass over the whole picture costs, in quads.
constexpr int kPassWork = 4000;
constexpr int kPasses = 4;
constexpr float kBloomFalloff = 0.55F;
/// A mask leaves so little of the piece that a shadow could take a whole letter.
constexpr float kMaskedAmbient = 0.5F;
/// The frame gives way to a center piece, keeping this share of its tone.
constexpr float kFrameBehindEmblem = 0.4F;

void drawRange(gfx::Program& program, int first, int end) {
  for (; first < end; first += kQuadsPerDraw) {
    program.set("firstQuad", first).drawQuads(std::min(end - first, kQuadsPerDraw));
  }
}

}  // namespace

PlateRenderer::PlateRenderer()
    : pointProgram_(shaders::point_vert, shaders::point_frag),
      shadowProgram_(shaders::caster_vert, shaders::caster_frag),
      skyProgram_(shaders::sky_frag),
      memberProgram_(shaders::member_vert, shaders::member_frag),
      finishProgram_(shaders::finish_frag) {}

void PlateRenderer::prepare(const Subject& subject, const gfx::Frame& frame) {
  const Subject old = std::exchange(subject_, subject);
  draft_.resize(subject.pixels);
  shadows_.resize(ivec2(std::max(subject.shadowSize, 1)));
  if (subject.piece.center != old.piece.center || subject.piece.frame != old.piece.frame) {
    uploadLattices();
  }
  if (sky_.resize(subject.pixels) || subject.piece.sky != old.piece.sky ||
      subject.piece.view != old.piece.view || subject.stars != old.stars) {
    drawSkyPoints(frame);
  }
}

void PlateRenderer::begin(vec3 lightDirection, int lastStage, bool isRough) {
  isRough_ = isRough;
  lastStage_ = lastStage;
  camera_ = aimLight(lightDirection, subject_.piece.view, depths_);
  done_ = 0;
}

int PlateRenderer::work() const {
  return casters() + shards() + memberCount_ + (kPasses * kPassWork);
}

void PlateRenderer::drawUpTo(float share, gfx::Target& plates, bool isSecond,
                             const gfx::Frame& frame) {
  int first = done_;
  int end = done_ = int(double(share) * work());
  // These two walk through the work in order. They count `first` and `end` from the next task.
  const auto passIsDue = [&] {
    first -= kPassWork;
    end -= kPassWork;
    return first < 0 && end >= 0;
  };
  const auto drawDue = [&](auto draw, int quads) {
    if (std::max(first, 0) < std::min(end, quads)) {
      (this->*draw)(std::max(first, 0), std::min(end, quads), frame);
    }
    first -= quads;
    end -= quads;
  };

  if (passIsDue()) {
    shadows_.bind();
    gfx::clear({});
  }
  drawDue(&PlateRenderer::castShadows, casters());
  if (passIsDue()) {
    draft_.bind();
    gfx::setBlend(gfx::Blend::Replace);
    use(skyProgram_, frame).set("sky", sky_.texture()).drawFullSurface();
  }
  drawDue(&PlateRenderer::drawMembers, shards() + memberCount_);
  if (passIsDue()) {
    if (isRough_) {
      glow_.begin(frame);
    } else {
      glow_.capture(frame, draft_.texture());
      glow_.spread(frame, kBloomFalloff);
    }
  }
  if (passIsDue()) {
    plates.resize(subject_.pixels);
    plates.bind();
    gfx::writeChannels(!isSecond, isSecond);
    gfx::setBlend(gfx::Blend::Replace);
    use(finishProgram_, frame)
        .set("draft", draft_.texture())
        .set("glow", glow_.texture())
        .set("bloom", subject_.bloom)
        .drawFullSurface();
    gfx::writeChannels(true, true);
  }
}

void PlateRenderer::uploadLattices() {
  const Lattice lattice = inDepthOrder(*subject_.piece.frame, *subject_.piece.center);
  nodes_.upload<vec4>(lattice.nodes);
  members_.upload<ivec2>(lattice.members);
  debris_.upload<vec4>(lattice.debris);
  memberCount_ = int(lattice.members.size());
  shardCount_ = int(lattice.debris.size()) * kShardsPerMember;
  depths_ = {};
  for (const vec4 node : lattice.nodes) {
    depths_ = {std::min(depths_.x, node.z), std::max(depths_.y, node.z)};
  }
}

void PlateRenderer::drawSkyPoints(const gfx::Frame& frame) {
  const std::vector<vec4> points = subject_.piece.sky->pointsIn(subject_.piece.view);
  points_.upload<vec4>(points);
  sky_.bind();
  gfx::clear({});
  gfx::setBlend(gfx::Blend::Add);
  drawRange(use(pointProgram_, frame).set("points", points_).set("stars", subject_.stars), 0,
            int(points.size()));
}

void PlateRenderer::castShadows(int first, int end, const gfx::Frame& frame) {
  shadows_.bind();
  gfx::setDepthTest(true);
  drawRange(use(shadowProgram_, frame), first, end);
  gfx::setDepthTest(false);
}

void PlateRenderer::drawMembers(int first, int end, const gfx::Frame& frame) {
  const Piece& piece = subject_.piece;
  const bool hasEmblem = !piece.center->members.empty() && !subject_.masked;
  draft_.bind();
  gfx::setBlend(gfx::Blend::Over);
  use(memberProgram_, frame)
      .set("shadows", shadows_.texture())
      .set("debris", debris_)
      .set("shardCount", shards())
      .set("shardsPerMember", kShardsPerMember)
      .set("frameNodes", int(piece.frame->nodes.size()))
      .set("frameFloor", hasEmblem ? kFrameBehindEmblem : 1)
      .set("ambient", std::max(subject_.ambient, subject_.masked ? kMaskedAmbient : 0));
  drawRange(memberProgram_, first, end);
}

gfx::Program& PlateRenderer::use(gfx::Program& program, const gfx::Frame& frame) {
  const vec2 fit = frame.size / subject_.piece.view;
  const float texel = subject_.shadowSize > 0 ? camera_.spread / float(subject_.shadowSize) : 0;
  return program.use(frame)
      .set("view", subject_.piece.view)
      .set("pixelsPerUnit", std::min(fit.x, fit.y))
      .set("surfaceSize", vec2(subject_.pixels))
      .set("nodes", nodes_)
      .set("members", members_)
      .set("lastStage", float(lastStage_) * kTagPerStage)
      .set("thickness", subject_.thickness)
      .set("light", camera_.position)
      .set("lightRight", camera_.right)
      .set("lightUp", camera_.up)
      .set("lightAhead", camera_.ahead)
      .set("lightNearest", camera_.nearest)
      .set("shadowTexel", texel);
}

}  // namespace backlit::lattice
