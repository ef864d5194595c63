// Embind's JavaScript side, for a surface of plain functions that take numbers, flags and strings.
// The whole of it would add 3 KB gzipped to every scene, and is linked only to write the surface's types.
// These are Embind's private symbols, as Emscripten 4.0.9 has them. A test fails on any other version.
addToLibrary({
  _embind_register_bindings() {},

  _embind_register_function__deps: ['$UTF8ToString', '$getWasmTableEntry', 'malloc', 'free'],
  _embind_register_function(name, _count, _types, _signature, invoker, target) {
    const invoke = getWasmTableEntry(invoker);
    const strings = [];
    // A string crosses as its length in bytes, and then those bytes.
    function toWire(value) {
      if (typeof value !== 'string') return value;
      const bytes = new TextEncoder().encode(value);
      const address = _malloc(4 + bytes.length);
      HEAPU32[address >> 2] = bytes.length;
      HEAPU8.set(bytes, address + 4);
      strings.push(address);
      return address;
    }
    Module[UTF8ToString(name)] = (...values) => {
      const result = invoke(target, ...values.map(toWire));
      while (strings.length) _free(strings.pop());
      return result;
    };
  },
});
