// The functions that gl.hpp leaves to JavaScript, as an Emscripten library.
addToLibrary({
  attachContext__deps: ['$GL'],
  attachContext() {
    GLctx = Module['gl'];
  },

  enableHalfFloatTargets: () =>
    !!(
      GLctx.getExtension('EXT_color_buffer_float') ||
      GLctx.getExtension('EXT_color_buffer_half_float')
    ),

  enableFloatTargets: () =>
    !!(
      GLctx.getExtension('EXT_color_buffer_float') && GLctx.getExtension('OES_texture_float_linear')
    ),

  uploadBitmap__deps: ['$UTF8ToString'],
  uploadBitmap(name) {
    const bitmap = Module['bitmaps'][UTF8ToString(name)];
    GLctx.texImage2D(GLctx.TEXTURE_2D, 0, GLctx.RGBA, GLctx.RGBA, GLctx.UNSIGNED_BYTE, bitmap);
  },

  programsAreCompiled() {
    const status = GLctx.getExtension('KHR_parallel_shader_compile')?.['COMPLETION_STATUS_KHR'];
    return !status || GL.programs.every((one) => GLctx.getProgramParameter(one, status));
  },

  checkProgram(name) {
    const program = GL.programs[name];
    if (GLctx.getProgramParameter(program, GLctx.LINK_STATUS) || GLctx.isContextLost()) return;
    let report = GLctx.getProgramInfoLog(program);
    for (const shader of GLctx.getAttachedShaders(program))
      report += GLctx.getShaderInfoLog(shader);
    throw new Error(report);
  },
});
