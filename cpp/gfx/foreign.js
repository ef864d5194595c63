// The functions that foreign.cpp leaves to JavaScript, as an Emscripten library.
addToLibrary({
  enableFloatTargets: () =>
    !!(GLctx.getExtension('EXT_color_buffer_float') && GLctx.getExtension('OES_texture_float_linear')),

  reportProgramLog(name) {
    const program = GL.programs[name];
    if (GLctx.getProgramParameter(program, GLctx.LINK_STATUS)) return;
    const logs = GLctx.getAttachedShaders(program).map((shader) => GLctx.getShaderInfoLog(shader));
    Module['report']('log', logs.join('') + GLctx.getProgramInfoLog(program));
  },

  // A uniform is looked up once, and then known by where its name is.
  $findUniform(program, name, element) {
    const place = GLctx.getUniformLocation(program, element < 0 ? name : `${name}[${element}]`);
    if (!place) return null;
    const [index] = GLctx.getUniformIndices(program, [name]);
    const { type } = GLctx.getActiveUniform(program, index);
    const value = GLctx.getUniform(program, place);
    const isFloat = type === GLctx.FLOAT || value instanceof Float32Array;
    const isUnsigned = type === GLctx.UNSIGNED_INT || value instanceof Uint32Array;
    const isMatrix = type >= GLctx.FLOAT_MAT2 && type <= GLctx.FLOAT_MAT4;
    const call = GLctx[`uniform${value.length ?? 1}${isFloat ? 'f' : isUnsigned ? 'ui' : 'i'}`];
    if (!call || isMatrix) return null;
    // An eased value passes through fractions.
    const fit = isFloat ? Number : Math.round;
    return (x, y, z, w) => call.call(GLctx, place, fit(x), fit(y), fit(z), fit(w));
  },

  setForeignUniform__deps: ['$findUniform', '$UTF8ToString'],
  setForeignUniform(name, length, element, x, y, z, w) {
    const program = GLctx.currentProgram;
    const setters = (program.setters ??= new Map());
    const key = name * 16 + element;
    if (!setters.has(key)) setters.set(key, findUniform(program, UTF8ToString(name, length), element));
    setters.get(key)?.(x, y, z, w);
    return !!setters.get(key);
  },

  readDate(date) {
    const now = new Date();
    const minutes = now.getHours() * 60 + now.getMinutes();
    const seconds = minutes * 60 + now.getSeconds() + now.getMilliseconds() / 1000;
    HEAPF32.set([now.getFullYear(), now.getMonth(), now.getDate(), seconds], date / 4);
  },
});
