// The functions that foreign.cpp leaves to JavaScript, as an Emscripten library.
addToLibrary({
  reportProgramLog(name) {
    const program = GL.programs[name];
    if (GLctx.getProgramParameter(program, GLctx.LINK_STATUS)) return;
    const logs = GLctx.getAttachedShaders(program).map((shader) => GLctx.getShaderInfoLog(shader));
    Module['report']('log', logs.join('') + GLctx.getProgramInfoLog(program));
  },

  // Gives what sets a uniform from a place in the heap, if the program has it.
  $uniformSetter(name) {
    const program = GLctx.currentProgram;
    const place = GLctx.getUniformLocation(program, name);
    if (!place) return [];
    const [index] = GLctx.getUniformIndices(program, [name.split('[')[0]]);
    const { type } = GLctx.getActiveUniform(program, index);
    const value = GLctx.getUniform(program, place);
    const isFloat = type === GLctx.FLOAT || value instanceof Float32Array;
    const isUnsigned = type === GLctx.UNSIGNED_INT || value instanceof Uint32Array;
    const call = GLctx[`uniform${value.length ?? 1}${isFloat ? 'f' : isUnsigned ? 'ui' : 'i'}`];
    // An eased value passes through fractions.
    const read = (at) => (isFloat ? HEAPF32[at] : Math.round(HEAPF32[at]));
    if (!call || type === GLctx.FLOAT_MAT2) return [];
    return (at) => call.call(GLctx, place, read(at), read(at + 1), read(at + 2), read(at + 3));
  },

  giveUniforms__deps: ['$uniformSetter', '$UTF8ToString'],
  giveUniforms(names, index, floats) {
    const known = (GLctx.currentProgram.setters ??= {});
    // WebGL's names have at most 1,024 characters.
    const setters = (known[names * 8 + index] ??= /[\w|$]*(\[\$\])?/
      .exec(UTF8ToString(names, 1024))[0]
      .replaceAll('$', index)
      .split('|')
      .flatMap(uniformSetter));
    for (const set of setters) set(floats / 4);
    return setters.length > 0;
  },

  readDate(date) {
    const now = new Date();
    const minutes = now.getHours() * 60 + now.getMinutes();
    const seconds = minutes * 60 + now.getSeconds() + now.getMilliseconds() / 1000;
    HEAPF32.set([now.getFullYear(), now.getMonth(), now.getDate(), seconds], date / 4);
  },
});
