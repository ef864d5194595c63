// Shows a soft scene as a coarse canvas under a sharp, still cover: see cpp/finish/soft.hpp. The
// cover is drawn on the scene's own canvas, and sent to the page as a bitmap.
import type { Module } from './module.ts';
import type { Picture, Receive, Settings, Size } from './protocol.ts';
import type { Surface } from './surface.ts';
import { differ } from './transfer.ts';

/** In the order of `gfx::Part`. */
const WHOLE = 0;
const UNDER = 1;
const COVER = 2;

export interface SoftModule extends Module {
  setPart(part: number, screenRatio: number): void;
  softTexel(): number;
  softGrain(): number;
}

export interface Cover {
  /** Brings the cover up to date. Returns the size that the canvas needs in place of `pixels`. */
  fit(
    settings: Settings,
    mask: Picture | undefined,
    pixels: Size,
    still: boolean,
    detail: number,
  ): Size;
  /** Has the next `fit` make a new cover: what took the context may have taken the old one. */
  expire(): void;
  /** Until the next `fit`, the canvas gets the whole picture. */
  lift(pixels: Size, box: Size): void;
}

export function createCover(module: SoftModule, surface: Surface, send: Receive): Cover {
  /** What the page's cover was made from, if it has one. */
  let made: unknown;
  let madeMask: Picture | undefined;
  let hasEffect = false;
  let sending = Promise.resolve();

  function show(bitmap?: Promise<ImageBitmap>): void {
    const settled = bitmap?.catch(() => (made = undefined));
    sending = sending.then(async () => {
      const cover = await settled;
      send(['cover', cover], cover && [cover]);
    });
  }

  // Beneath an effect, no detail is as fine as the screen's pixels.
  const lift: Cover['lift'] = (pixels, box) => {
    module.setPart(WHOLE, hasEffect ? 1 : pixels[0] / box[0]);
  };

  return {
    lift,
    expire: () => void (made &&= []),
    fit({ box, background, layered, values, effect }, mask, pixels, still, detail) {
      hasEffect = !!effect;
      lift(pixels, box);
      if (!layered || effect || background[3] < 1) {
        if (made) show();
        made = undefined;
        return pixels;
      }
      const ratio = pixels[0] / box[0];
      // Under a mask, the scene's first colour may outline the shapes.
      const ink = mask && Object.values(values).find(Array.isArray);
      const source = [pixels, module.softGrain(), mask && background, ink];
      if (mask !== madeMask || differ(source, made)) {
        [made, madeMask] = [source, mask];
        module.setPart(COVER, ratio);
        module.setSurface(...surface.resize(pixels), 1);
        module.draw(true);
        show(createImageBitmap(surface.gl.canvas));
      }
      module.setPart(UNDER, ratio);
      // How soft a scene is may depend on the detail.
      module.setSurface(...pixels, detail);
      const scale = still ? 1 : Math.min(1 / (module.softTexel() * ratio), 1);
      return [Math.round(pixels[0] * scale) || 1, Math.round(pixels[1] * scale) || 1];
    },
  };
}
