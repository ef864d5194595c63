// The one engine of a wasm module, for the files that expose it: bindings.cpp, and any of that name
// in the scene's folder.
#pragma once

#include <emscripten/bind.h>

#include BACKLIT_SCENE_HEADER
#include "wasm/engine.hpp"

// In callbacks.js.
extern "C" {
void reportNumber(const char* name, double value);
void reportText(const char* name, const char* text, size_t length);
}

namespace backlit {

namespace scene = BACKLIT_SCENE_NAMESPACE;

/// The scene's facts, without the text that only the docs need.
inline constexpr About kFacts = [] {
  About facts = scene::kAbout;
  facts.summary = facts.background = {};
  return facts;
}();
inline constexpr Details kReporter{.number = reportNumber,
                                   .text = [](const char* name, std::string_view value) {
                                     reportText(name, value.data(), value.size());
                                   }};

using SceneEngine = Engine<scene::Options, scene::Simulation, scene::Renderer>;
// An instance runs one scene, on one thread.
// NOLINTNEXTLINE(*-avoid-non-const-global-variables,bugprone-dynamic-static-initializers)
extern SceneEngine engine;

template <class Lambda>
void expose(const char* name, Lambda lambda) {
  emscripten::function(name, +lambda);
}

}  // namespace backlit
