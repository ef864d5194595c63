// The canvas and its WebGL2 context: making it, sizing it, healing it and reading it.
import type { Size } from './protocol.ts';

/** A browser that means to give a lost context back has done so by then. */
const RESTORE_MS = 1000;
const GIVE_UP_MS = 3000;
const FENCE_POLL_MS = 2;

export interface Surface {
  gl: WebGL2RenderingContext;
  /** Whether the browser draws without a GPU. */
  software: boolean;
  /** Returns the size that the browser granted. A change clears the canvas. */
  resize(size: Size): Size;
  /** Calls back when the GPU has done what it has been asked so far, without waiting for it. */
  whenDrawn(done: () => void): void;
  /** Copies the canvas at once, so it may be drawn to again before the result comes. */
  toPng(): Promise<Blob>;
  close(keepContext: boolean): void;
}

export function openSurface(
  canvas: OffscreenCanvas | HTMLCanvasElement,
  events: { lost(): void; restored(): void; gone(): void },
): Surface {
  const context = canvas.getContext('webgl2', {
    antialias: false,
    depth: false,
    powerPreference: 'low-power',
  }) as WebGL2RenderingContext | null;
  if (!context) throw new Error('WebGL2 is not available');
  const gl = context;

  const losing = gl.getExtension('WEBGL_lose_context');
  // Firefox names the real renderer outright, and warns about the extension that others need.
  let renderer: string = gl.getParameter(gl.RENDERER);
  if (/webkit/i.test(renderer)) {
    const info = gl.getExtension('WEBGL_debug_renderer_info');
    renderer = info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : '';
  }

  let timers: number[] = [];
  const listening = new AbortController();
  canvas.addEventListener(
    'webglcontextlost',
    (event) => {
      event.preventDefault();
      events.lost();
      timers = [
        setTimeout(() => losing?.restoreContext(), RESTORE_MS),
        setTimeout(events.gone, GIVE_UP_MS),
      ];
    },
    listening,
  );
  canvas.addEventListener(
    'webglcontextrestored',
    () => {
      timers.forEach(clearTimeout);
      events.restored();
    },
    listening,
  );

  function ask([width, height]: Size): Size {
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    return [gl.drawingBufferWidth, gl.drawingBufferHeight];
  }

  return {
    gl,
    software: /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer),
    resize(size) {
      const granted = ask(size);
      // A device cuts each side to its limit by itself, which would stretch the picture.
      const scale = Math.min(granted[0] / size[0], granted[1] / size[1]);
      if (!scale || scale >= 1) return granted;
      return ask(size.map((side) => Math.round(side * scale) || 1) as Size);
    },
    whenDrawn(done) {
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      const timer = setInterval(() => {
        if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return;
        clearInterval(timer);
        if (!gl.isContextLost()) gl.deleteSync(fence);
        done();
      }, FENCE_POLL_MS);
    },
    toPng() {
      if ('convertToBlob' in canvas) return canvas.convertToBlob();
      return new Promise((resolve, reject) => {
        canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('no PNG could be made'))));
      });
    },
    close(keepContext) {
      listening.abort();
      timers.forEach(clearTimeout);
      if (!keepContext && !gl.isContextLost()) losing?.loseContext();
    },
  };
}
