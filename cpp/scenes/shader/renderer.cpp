#include "scenes/shader/renderer.hpp"

#include "shader/shaders.hpp"

namespace backlit::shader {
namespace {

using glsl::kImage;

/// The rate at which a shader without state counts its frames, whatever the screen's.
constexpr float kFramesPerSecond = 60;
/// A still of a shader with state is drawn after this many frames.
constexpr int kStillFrames = 30;
constexpr float kSampleRate = 44100;

/// Gives one value under each dialect's name for it. Returns whether any is used.
[[gnu::noinline]] bool give(const char* names, float x, float y = 0, float z = 0, float w = 0) {
  return gfx::giveUniforms(names, 0, std::array{x, y, z, w}.data());
}

void giveValues(const glsl::Project& project, const Uniforms& uniforms) {
  for (int slot = 0; const glsl::Uniform& uniform : project.uniforms()) {
    // The page has no value for one that is the engine's to set.
    if (const vec4& value = uniforms.slots[slot++]; !std::isnan(value.x)) {
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it reads only the name.
      gfx::giveUniforms(uniform.name.data(), 0, &value);
    }
  }
  for (int color = 0; color < Uniforms::kColors; ++color) {
    gfx::giveUniforms("iColors[$]", color, &uniforms.slots[Uniforms::kFirstColor + color]);
  }
  give("iColorCount", uniforms.slots[Uniforms::kCounts].x);
}

}  // namespace

Renderer::Renderer() : stretch_(shaders::stretch_frag) {
  if (showing.shader) {
    showing.shader->restore();
  }
}

void Renderer::draw(const Simulation& simulation, const Options& options, const gfx::Frame& frame) {
  if (!showing.shader || showing.shader->revision != options.uniforms.revision()) {
    frame.begin();
    return;
  }
  glsl::Compiled& shader = *showing.shader;
  fit(frame);
  Run& run = *run_;
  const bool hasState = run.hasState;
  for (int index = 0; const Channel* channel : {&options.channel0, &options.channel1,
                                                &options.channel2, &options.channel3}) {
    run.passes.setPicture(index++, channel->picture);
  }
  const bool isDirect = run.size == frame.pixels && !shader.project.reads(glsl::Feed::Previous);
  if (hasState || !isDirect) {
    run.passes.resize(shader.project, run.size);
  }

  // Many shaders set their state up while the time is near 0, so the frames for a still start
  // there.
  for (gfx::Frame early = frame; hasState && frame.still && run.frames < kStillFrames - 1;) {
    const double before = (kStillFrames - 1 - run.frames) / kFramesPerSecond;
    early.time = run.frames == 0 ? 0 : std::max(frame.time - before, 0.0);
    advance(simulation, options, early);
    use(kImage, simulation, options, early);
    if (shader.project.reads(glsl::Feed::Previous)) {
      run.passes.drawToBuffer(shader, kImage);
    }
  }
  if (!hasState || run.frames == 0 || frame.time != run.time) {
    advance(simulation, options, frame);
  } else if (!isDirect) {
    run.passes.takeBackImage();
  }

  use(kImage, simulation, options, frame);
  if (!isDirect) {
    run.passes.drawToBuffer(shader, kImage);
    const vec2 scale = vec2(frame.pixels) / vec2(run.size);
    gfx::bindSampled(run.passes.image(), 0, gfx::Filter::Linear, false);
    stretch_.use(frame)
        .set("picture", run.passes.image())
        .set("shown", scale / std::max(scale.x, scale.y));
  }
  frame.begin();
  gfx::beginStraightAlpha(frame.background.a >= 1);
  if (isDirect) {
    shader.program(kImage).drawFullSurface();
  } else {
    stretch_.drawFullSurface();
  }
  gfx::endStraightAlpha();
}

/// Buffers keep their size while the box does, since another would upset what they simulate.
void Renderer::fit(const gfx::Frame& frame) {
  const glsl::Compiled& shader = *showing.shader;
  const float share = frame.still ? 1 : showing.pixels / float(frame.pixels.x * frame.pixels.y);
  const ivec2 size = glm::max(vec2(frame.pixels) * std::min(std::sqrt(share), 1.F) + 0.99F, 1.F);
  const bool hasState = shader.project.hasState();
  const bool isAnotherStill =
      hasState && frame.still && run_ && !run_->hasPlayed && size != run_->size;
  if (!run_ || run_->revision != shader.revision || isAnotherStill) {
    run_.emplace().revision = shader.revision;
    run_->hasState = hasState;
  }
  if (!hasState || run_->frames == 0 || (!frame.still && frame.size != run_->box)) {
    run_->box = frame.size;
    run_->size = size;
  }
  run_->hasPlayed |= !frame.still;
}

/// Begins the next frame, and runs its buffers.
void Renderer::advance(const Simulation& simulation, const Options& options,
                       const gfx::Frame& frame) {
  glsl::Compiled& shader = *showing.shader;
  Run& run = *run_;
  const auto elapsed = float(frame.time - std::exchange(run.time, frame.time));
  run.seconds = elapsed > 0 && !frame.still && run.frames > 0 ? elapsed : 1 / kFramesPerSecond;
  run.isPress =
      std::exchange(run.presses, simulation.mouse().presses) != simulation.mouse().presses;
  ++run.frames;
  for (int pass = 0; pass < kImage && run.hasState; ++pass) {
    if (shader.project.pass(pass).exists) {
      use(pass, simulation, options, frame);
      run.passes.drawToBuffer(shader, pass);
    }
  }
}

void Renderer::use(int pass, const Simulation& simulation, const Options& options,
                   const gfx::Frame& frame) {
  glsl::Compiled& shader = *showing.shader;
  Run& run = *run_;
  run.passes.use(shader, pass);
  const vec2 size = run.size;
  const vec2 pointer = simulation.pointer(frame.blend);
  give("iPointer", pointer.x, pointer.y);
  give("iScroll", simulation.scroll());
  gfx::giveUniforms("iBackground", 0, &frame.background);
  give("iResolution|u_resolution|resolution", size.x, size.y, 1);
  give("surfaceSize|backlit_span", frame.size.x / frame.size.y, 1);
  give("iTimeDelta|u_delta", run.seconds);
  give("iFrameRate", 1 / run.seconds);
  give("iSampleRate", kSampleRate);

  const double frames = run.hasState ? run.frames - 1 : std::floor(frame.time * kFramesPerSecond);
  run.moves = give("iFrame", float(frames)) || run.hasState;
  const auto time = float(frame.time);
  for (int channel = 0; channel < glsl::kChannels; ++channel) {
    run.moves |= gfx::giveUniforms("iTime|iGlobalTime|u_time|time|iChannelTime[$]", channel, &time);
  }
  constexpr const char* kDate = "iDate|u_date";
  if (vec4 date{}; gfx::giveUniforms(kDate, 0, &date)) {
    gfx::readDate(&date);
    run.moves |= gfx::giveUniforms(kDate, 0, &date);
  }

  const Mouse& mouse = simulation.mouse();
  const vec2 place = mouse.place * size;
  const vec2 press = mouse.pressedAt * size;
  give("iMouse|u_mouse", place.x, place.y, mouse.held || run.isPress ? press.x : -press.x,
       run.isPress ? press.y : -press.y);
  give("mouse", mouse.seen ? mouse.place.x : 0.5F, mouse.seen ? mouse.place.y : 0.5F);
  giveValues(shader.project, options.uniforms);
}

/// Nothing tells how fast a site's shader moves, only whether it can.
float Renderer::pace(const Simulation& simulation, const Options& /*options*/) const {
  return run_ && run_->moves ? kFullPace : paceOfMotion(simulation.speed());
}

}  // namespace backlit::shader
