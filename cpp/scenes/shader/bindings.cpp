// What web/engine/shader.ts needs to read, compile and try a shader while the last one plays on.
#include "glsl/declaration.hpp"
#include "wasm/instance.hpp"

namespace backlit::shader {
namespace {

using Text = const std::string&;

/// Frames that are timed and never seen.
struct Trial {
  Trial() {}  // NOLINT(modernize-use-equals-default): std::optional must see it this early.
  Renderer renderer;
  gfx::Target target;
};

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): an instance runs one scene.
[[clang::no_destroy]] std::unique_ptr<glsl::Compiled> candidate;
[[clang::no_destroy]] std::optional<Trial> trial;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

/// A vector's type ends in its size.
int componentsOf(std::string_view type) {
  return type.back() >= '2' && type.back() <= '4' ? type.back() - '0' : 1;
}

void exposeReading() {
  expose("newShader", [](int revision, bool isFast) {
    candidate = std::make_unique<glsl::Compiled>();
    candidate->revision = revision;
    candidate->project.isFast = isFast;
  });
  expose("addPass", [](Text type, Text output, Text code) {
    return candidate->project.addPass(type, output, code);
  });
  expose("addInput", [](int pass, int channel, Text type, Text id, Text file, int smoothing,
                        bool repeats, bool flipped) {
    candidate->project.addInput(
        pass, channel, type, id, file,
        {.smoothing = glsl::Smoothing(smoothing), .repeats = repeats, .flipped = flipped});
  });
  expose("giveChannel",
         [](int channel, int feed) { candidate->project.giveChannel(channel, glsl::Feed(feed)); });
  expose("finishShader", [] {
    if (const char* refusal = candidate->project.finish()) {
      kReporter.text("refusal", refusal);
    }
    for (int index = 0; index < glsl::kPasses * glsl::kChannels; ++index) {
      const glsl::Pass& pass = candidate->project.pass(index / glsl::kChannels);
      if (pass.channels[index % glsl::kChannels].feed >= glsl::Feed::StandIn) {
        kReporter.number("standIn", index);
      }
    }
    for (const glsl::Uniform& uniform : candidate->project.uniforms()) {
      const auto said = glsl::declarationIn(uniform.comment, componentsOf(uniform.type));
      for (const std::string_view field :
           {uniform.name, said.isColor ? "color" : uniform.type, uniform.type, said.low, said.high,
            said.initial, said.about}) {
        kReporter.text("uniform", field);
      }
    }
    kReporter.number("hasState", candidate->project.hasState() ? 1 : 0);
  });
}

void exposeRunning() {
  expose("compilePass", [](int pass, int reading) { return candidate->compile(pass, reading); });
  expose("isCompiled", [] { return gfx::programsAreCompiled(); });
  expose("reportLog", [](int pass) { candidate->program(pass).reportLog(); });
  expose("showShader", [] { showing.shader = std::move(candidate); });
  expose("limitPixels", [](float pixels) { showing.pixels = pixels; });
  expose("tryFrame", [](int width, int height, double time) {
    Trial& tried = trial ? *trial : trial.emplace();
    gfx::Frame frame{
        .target = &tried.target, .size = {width, height}, .pixels = {width, height}, .time = time};
    frame.shown.size = frame.pixels;
    tried.target.resize(frame.pixels);
    tried.renderer.draw(engine.simulation(), engine.options, frame);
  });
  expose("endTrial", [] { trial.reset(); });
  expose("dropShaderGraphics", [] {
    if (showing.shader) {
      showing.shader->dropGraphics();
    }
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(shader) {
  exposeReading();
  exposeRunning();
}

}  // namespace backlit::shader
