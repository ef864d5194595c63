// The least that a background can cost, as contenders for the harness.

/** A WebGL2 canvas that is only cleared. */
export const emptyCanvas = {
  start() {
    const canvas = document.querySelector('#host').appendChild(document.createElement('canvas'));
    canvas.style.cssText = 'width:100%;height:100%;display:block';
    canvas.width = innerWidth * Math.min(devicePixelRatio, 2);
    canvas.height = innerHeight * Math.min(devicePixelRatio, 2);
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
    let frames = 0;
    window.countFrames = () => frames;
    (function draw() {
      gl.clearColor(0, 0, (frames++ % 16) / 255, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      requestAnimationFrame(draw);
    })();
  },
};

/** One shader over every pixel. Its `color` is GLSL, which may read `uv` and a small `picture`. */
export function onePass(color) {
  return {
    argument: color,
    async start(color) {
      const { createGpu } = await import('/tests/support/gpu.js');
      const canvas = document.querySelector('#host').appendChild(document.createElement('canvas'));
      canvas.style.display = 'block';
      [canvas.width, canvas.height] = [innerWidth, innerHeight];
      const gpu = createGpu(canvas);
      const picture = gpu.target(256, 144);
      const gl = canvas.getContext('webgl2');
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.LINEAR);
      const show = gpu.compile(`uniform sampler2D picture; in vec2 uv; out vec4 pixel;
        void main() { pixel = ${color}; }`);
      let frames = 0;
      window.countFrames = () => frames;
      (function draw() {
        show(canvas, color.includes('picture') ? { picture } : {});
        frames++;
        requestAnimationFrame(draw);
      })();
    },
  };
}

/** Markup with nothing to download: a worker that clears a canvas, and sets `window.drawnAt`. */
export const emptyWorker = `<canvas width="1280" height="720"></canvas><script>
  const worker = new Worker(URL.createObjectURL(new Blob([\`onmessage = ({ data }) => {
    const gl = data.getContext('webgl2', { antialias: false, depth: false });
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    postMessage(0);
  }\`])));
  const surface = document.querySelector('canvas').transferControlToOffscreen();
  worker.postMessage(surface, [surface]);
  window.drawnAt = new Promise((resolve) => (worker.onmessage = () => resolve(performance.now())));
</script>`;
