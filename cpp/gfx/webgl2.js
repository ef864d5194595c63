// GL calls as WebGL2 has them. Emscripten's own also emulate what only desktop GL or WebGL 1 needs,
// such as arithmetic on uniform locations, at over a kilobyte gzipped.
const uniforms = ['1i', '1f', '2f', '3f', '4f'].map((kind) => [
  `glUniform${kind}`,
  `(place, x, y, z, w) => GLctx.uniform${kind}(GLctx.currentProgram.places[place], x, y, z, w)`,
]);

// Objects are made and deleted one at a time. They stay in Emscripten's tables, for its other calls.
const objects = ['Buffer', 'Framebuffer', 'Texture', 'Program', 'Shader'].flatMap((kind) => {
  const table = `GL.${kind.toLowerCase()}s`;
  const make = (stage) => `(${table}[++GL.counter] = GLctx.create${kind}(${stage}), GL.counter)`;
  const drop = (name) => `{ GLctx.delete${kind}(${table}[${name}]); delete ${table}[${name}]; }`;
  return /Program|Shader/.test(kind)
    ? [
        [`glCreate${kind}`, `(stage) => ${make('stage')}`],
        [`glDelete${kind}`, `(name) => ${drop('name')}`],
      ]
    : [
        [`glGen${kind}s`, `(count, names) => { HEAPU32[names >> 2] = ${make('')}; }`],
        [`glDelete${kind}s`, `(count, names) => ${drop('HEAPU32[names >> 2]')}`],
      ];
});

// These take only numbers, so they pass straight through.
const plain =
  `ActiveTexture BlendColor BlendFunc BlendFuncSeparate BlitFramebuffer Clear ClearColor ColorMask CopyTexSubImage2D
  Disable DisableVertexAttribArray DrawArrays DrawElements Enable EnableVertexAttribArray GenerateMipmap PixelStorei
  Scissor TexParameteri VertexAttribPointer Viewport`
    .split(/\s+/)
    .map((name) => [
      `gl${name}`,
      `(...all) => GLctx.${name[0].toLowerCase()}${name.slice(1)}(...all)`,
    ]);

const calls = {
  ...Object.fromEntries([...uniforms, ...objects, ...plain]),

  glLinkProgram(name) {
    GL.programs[name].places = [];
    GLctx.linkProgram(GL.programs[name]);
  },
  glGetUniformLocation(name, uniform) {
    const program = GL.programs[name];
    return program.places.push(GLctx.getUniformLocation(program, UTF8ToString(uniform))) - 1;
  },

  // Only ever of parts that end in a zero.
  glShaderSource(name, count, parts) {
    let text = '';
    for (; count--; parts += 4) text += UTF8ToString(HEAPU32[parts >> 2]);
    GLctx.shaderSource(GL.shaders[name], text);
  },

  glBindBuffer: (target, name) => GLctx.bindBuffer(target, GL.buffers[name]),
  glBufferData: (target, size, bytes, usage) =>
    GLctx.bufferData(target, HEAPU8, usage, bytes, size),
  // Only ever to size a texture.
  glTexImage2D(target, level, internal, width, height, border, format, type) {
    GLctx.texImage2D(target, level, internal, width, height, border, format, type, null);
  },
  glTexImage3D(target, level, internal, width, height, depth, border, format, type) {
    GLctx.texImage3D(target, level, internal, width, height, depth, border, format, type, null);
  },
  glTexSubImage2D(target, level, x, y, width, height, format, type, texels) {
    // From GL_UNSIGNED_BYTE to GL_FLOAT, and else half floats.
    const heap = [HEAPU8, 0, 0, HEAP32, HEAPU32, HEAPF32][type - 0x1401] || HEAPU16;
    const start = texels / heap.BYTES_PER_ELEMENT;
    GLctx.texSubImage2D(target, level, x, y, width, height, format, type, heap, start);
  },
  // Only ever of bytes.
  glTexSubImage3D(target, level, x, y, z, width, height, depth, format, type, bytes) {
    GLctx.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, HEAPU8, bytes);
  },
  glReadPixels(x, y, width, height, format, type, bytes) {
    GLctx.readPixels(x, y, width, height, format, type, HEAPU8, bytes);
  },
};

for (const [name, call] of Object.entries(calls)) {
  addToLibrary({ [name]: call, [`${name}__deps`]: ['$GL', '$UTF8ToString'] });
}
