// How bindings.cpp hands named facts to the engine's JavaScript, as an Emscripten library.
addToLibrary({
  reportNumber__deps: ['$UTF8ToString'],
  reportNumber(name, value) {
    Module['report'](UTF8ToString(name), value);
  },

  reportText__deps: ['$UTF8ToString'],
  reportText(name, text, length) {
    Module['report'](UTF8ToString(name), UTF8ToString(text, length));
  },
});
