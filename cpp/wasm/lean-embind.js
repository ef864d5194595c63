// Leaves out the parts of Embind that bindings.cpp has no use for: 3.5 KB gzipped of every scene.
// These are Embind's private symbols, as Emscripten 4.0.9 has them. A test fails on any other version.
addToLibrary({
  // Type names appear only in errors that the link has already ruled out, and would bring in printf.
  $getTypeName__deps: [],
  $getTypeName: () => 'a type',

  _embind_register_bigint__deps: [],
  _embind_register_bigint() {},
  _embind_register_emval__deps: [],
  _embind_register_emval() {},
  _embind_register_memory_view__deps: [],
  _embind_register_memory_view() {},
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring() {},
});
