// Runs one fragment shader at a time, for tests of a shader alone. It is imported in the page.

/** A shader's text as the last build embedded it: `shaderText('common', 'simplex.glsl')`. */
export async function shaderText(folder, file) {
  const header = await (await fetch(`/build/wasm/generated/${folder}/shaders.hpp`)).text();
  return header.split(` ${file.replace('.', '_')} = R"glsl(`)[1].split(')glsl"')[0];
}

const prelude = `#version 300 es\n${await shaderText('common', 'prelude.glsl')}`;
const wholeSurface = await shaderText('common', 'surface.vert');

export function createGpu(canvas = new OffscreenCanvas(1, 1)) {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  gl.getExtension('EXT_color_buffer_float');

  /** A texture that can be drawn to. `texels` is a Uint8Array or a Float32Array of RGBA. */
  function target(width, height, texels = new Uint8Array(width * height * 4)) {
    const [format, type] =
      texels instanceof Float32Array ? [gl.RGBA32F, gl.FLOAT] : [gl.RGBA8, gl.UNSIGNED_BYTE];
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, format, width, height, 0, gl.RGBA, type, texels);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    function read() {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.readPixels(0, 0, width, height, gl.RGBA, type, texels);
      return texels;
    }
    return { width, height, texture, framebuffer, read };
  }

  /** Returns `draw(onto, uniforms)`, where `onto` is a target or the canvas. */
  function compile(fragment) {
    const program = gl.createProgram();
    const sources = { [gl.VERTEX_SHADER]: wholeSurface, [gl.FRAGMENT_SHADER]: fragment };
    for (const [stage, source] of Object.entries(sources)) {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, prelude + source);
      gl.compileShader(shader);
      if (gl.getShaderInfoLog(shader)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    const places = {};
    for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index--;) {
      const { name, type } = gl.getActiveUniform(program, index);
      places[name] = { type, location: gl.getUniformLocation(program, name) };
    }

    return (onto, uniforms) => {
      gl.useProgram(program);
      let unit = 0;
      for (const [name, value] of Object.entries(uniforms)) {
        const { type, location } = places[name];
        if (type === gl.SAMPLER_2D) {
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.bindTexture(gl.TEXTURE_2D, value.texture);
          gl.uniform1i(location, unit++);
        } else if (type === gl.INT) {
          gl.uniform1i(location, value);
        } else {
          gl[`uniform${value.length ?? 1}fv`](location, [value].flat());
        }
      }
      gl.bindFramebuffer(gl.FRAMEBUFFER, onto.framebuffer ?? null);
      gl.viewport(0, 0, onto.width, onto.height);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
  }

  return { target, compile };
}
