// How bindings.cpp hands facts and failures to the engine's JavaScript, as an Emscripten library.
addToLibrary({
  // With no exceptions, the C++ library aborts only for want of memory. The engine reports a throw.
  _abort_js() {
    throw new Error('out of memory');
  },

  reportNumber__deps: ['$UTF8ToString'],
  reportNumber(name, value) {
    Module['report'](UTF8ToString(name), value);
  },

  reportText__deps: ['$UTF8ToString'],
  reportText(name, text, length) {
    Module['report'](UTF8ToString(name), UTF8ToString(text, length));
  },
});
