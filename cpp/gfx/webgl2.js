// GL calls as WebGL2 has them. Emscripten's own also emulate what only desktop GL or WebGL 1 needs,
// such as arithmetic on uniform locations, at a kilobyte gzipped.
const uniforms = ['1i', '1f', '2f', '3f', '4f'].map((kind) => [
  `glUniform${kind}`,
  `(place, x, y, z, w) => GLctx.uniform${kind}(GLctx.currentProgram.places[place], x, y, z, w)`,
]);

const calls = {
  ...Object.fromEntries(uniforms),

  glLinkProgram(name) {
    GL.programs[name].places = [];
    GLctx.linkProgram(GL.programs[name]);
  },
  glGetUniformLocation(name, uniform) {
    const program = GL.programs[name];
    return program.places.push(GLctx.getUniformLocation(program, UTF8ToString(uniform))) - 1;
  },

  glPixelStorei: (name, value) => GLctx.pixelStorei(name, value),
  // Only ever to size a texture.
  glTexImage2D(target, level, internal, width, height, border, format, type) {
    GLctx.texImage2D(target, level, internal, width, height, border, format, type, null);
  },
  glTexSubImage2D(target, level, x, y, width, height, format, type, texels) {
    const heap = heapObjectForWebGLType(type);
    const start = texels / heap.BYTES_PER_ELEMENT;
    GLctx.texSubImage2D(target, level, x, y, width, height, format, type, heap, start);
  },
  glReadPixels(x, y, width, height, format, type, bytes) {
    GLctx.readPixels(x, y, width, height, format, type, HEAPU8, bytes);
  },
};

for (const [name, call] of Object.entries(calls)) {
  addToLibrary({
    [name]: call,
    [`${name}__deps`]: ['$GL', '$UTF8ToString', '$heapObjectForWebGLType'],
  });
}
