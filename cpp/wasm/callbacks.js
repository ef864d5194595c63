// How the wasm hands facts and failures to the engine's JavaScript, and asks it for memory, as an
// Emscripten library.
addToLibrary({
  // With no exceptions, the C++ library aborts only for want of memory. The engine reports a throw.
  _abort_js() {
    throw new Error('out of memory');
  },

  // Buffers grow to fit and are then reused, so half a megabyte to spare is enough.
  emscripten_resize_heap__deps: [],
  emscripten_resize_heap(bytes) {
    try {
      wasmMemory.grow(((bytes - wasmMemory.buffer.byteLength) >>> 16) + 8);
      updateMemoryViews();
      return true;
    } catch {
      return false;
    }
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
