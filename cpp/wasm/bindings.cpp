// The Embind surface, compiled once for each scene. Embind writes its TypeScript types.
#include <emscripten/heap.h>

#include "core/assign.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "wasm/instance.hpp"

namespace backlit {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): an instance runs one scene.
[[clang::no_destroy]] SceneEngine engine(kFacts);

namespace {

int bitmapRevision = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

using Name = const std::string&;

Bitmap newBitmap(int width, int height) {
  return {.revision = ++bitmapRevision, .size = {width, height}};
}

void exposeSettings() {
  expose("setNumber", [](Name name, double value) { assignNamed(engine.options, name, value); });
  expose("setColor", [](Name name, float red, float green, float blue, float alpha) {
    assignNamed(engine.options, name, vec4(red, green, blue, alpha));
  });
  expose("setWorld", [](const std::string& seed, float width, float height, bool masked) {
    engine.world = {.size = {width, height}, .seed = seedFromText(seed), .masked = masked};
  });
  expose("apply", [] {
    if (const auto refusal = engine.apply()) {
      kReporter.text(refusal->option, refusal->reason);
    }
  });
  expose("setBackground", [](float red, float green, float blue, float alpha, bool onLight) {
    engine.frame.background = gfx::premultiplied({red, green, blue, alpha});
    engine.frame.onLight = onLight;
  });
  expose("setSurface", [](int width, int height, float detail) {
    engine.frame.pixels = {width, height};
    engine.frame.detail = detail;
  });
  // Another shader needs `dropGraphics` too.
  expose("setEffect", [](std::string shader, float size, int texels) {
    engine.finishing.effect.shader.swap(shader);
    engine.finishing.effect.size = size;
    engine.finishing.effect.texels = texels;
  });
  expose("setMask", [](int width, int height, float left, float top, float right, float bottom) {
    engine.finishing.mask = {
        .bitmap = newBitmap(width, height), .low = {left, top}, .high = {right, bottom}};
    engine.finishing.mask.bitmap.name = "mask";
  });
  expose("addZone", [](float left, float top, float right, float bottom, float floor, float ceiling,
                       bool mayShade) {
    engine.zones.push_back({.low = {left, top},
                            .high = {right, bottom},
                            .floor = floor,
                            .ceiling = ceiling,
                            .mayShade = mayShade});
  });
  expose("applyZones",
         [](float red, float green, float blue) { engine.applyZones({red, green, blue}); });
}

void exposeRunning() {
  expose("start", [](int threads) {
    gfx::attachContext();
    setThreadCount(threads);
  });
  expose("seek", [](double seconds) { engine.seek(seconds); });
  expose("seekTypicalMoment", [] { engine.seekTypicalMoment(); });
  expose("catchUp", [](double budgetMs) { return engine.catchUp(budgetMs); });
  expose("frame", [](double seconds) { return engine.runFrame(seconds); });
  expose("draw", [](bool still) { engine.draw(still); });
  expose("drawInBox", [](float width, float height) { engine.drawInBox({width, height}); });
  expose("dropGraphics", [] { engine.dropGraphics(); });
  expose("point", [](int slot, int event, float x, float y) {
    engine.input().point(slot, Input::Event(event), {x, y});
  });
  expose("scroll", [](float pixels) { engine.input().addScroll(pixels); });
  expose("reportStats", [] {
    engine.report(kReporter);
    kReporter.number("threads", threadCount());
    kReporter.number("memory", double(emscripten_get_heap_size()));
  });
  expose("reportDetails", [] { engine.simulation().report(kReporter); });
}

/// Only a scene that has such options gets these. web/engine/module.ts has their types.
template <auto& running>
void exposeTextAndImages() {
  if constexpr (decltype(takesAny<std::string>(running.options))::value) {
    expose("setText",
           [](Name name, const std::string& value) { assignNamed(running.options, name, value); });
  }
  if constexpr (decltype(takesAny<Bitmap>(running.options))::value) {
    expose("setImage", [](Name name, int width, int height) {
      assignNamed(running.options, name, newBitmap(width, height));
    });
  }
}

/// For web/engine/cover.ts, which has their types.
template <auto& running>
void exposeSoftness() {
  if constexpr (std::remove_reference_t<decltype(running)>::kSoft) {
    expose("setPart", [](int part, float screenRatio) {
      running.frame.part = gfx::Part(part);
      running.frame.screenRatio = screenRatio;
    });
    expose("softTexel", [] { return running.softness().texel; });
    expose("softGrain", [] { return running.softness().grain; });
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(backlit) {
  exposeSettings();
  exposeRunning();
  exposeTextAndImages<engine>();
  exposeSoftness<engine>();
}

}  // namespace backlit
