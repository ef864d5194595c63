// Keeps the canvas at the size that the quality calls for, and lends it to a snapshot.
import type { Allowance } from './allowance.ts';
import { createCover, type SoftModule } from './cover.ts';
import type { Rung } from './governor.ts';
import type { Module } from './module.ts';
import { isStill } from './pacer.ts';
import type { Picture, Receive, Settings, Size, SnapshotRequest } from './protocol.ts';
import type { Surface } from './surface.ts';
import { differ, transferPicture } from './transfer.ts';

export interface Easel {
  size: Size;
  mask?: Picture | undefined;
  /** Resizing blanks the canvas, so this is called only in a task that draws. */
  fit(settings: Settings, rung: Rung): void;
  /** Draws the request and starts to encode it. The canvas then needs `fit`, even if this throws. */
  snapshot(request: SnapshotRequest, box: Size): Promise<Blob>;
  /** The context was lost. */
  heal(): void;
}

export function createEasel(
  module: Module,
  surface: Surface,
  send: Receive,
  allowance: Allowance | undefined,
): Easel {
  const cover = SOFT && createCover(module as SoftModule, surface, send);
  const easel: Easel = {
    size: [0, 0],

    fit(settings, { pixelRatio, megapixels, detail }) {
      const [width, height] = settings.pixels;
      const byRatio = (pixelRatio * settings.box[0]) / width;
      const most = SHADER
        ? Math.min(megapixels * 1e6, allowance!.pixels(settings.quality, isStill(settings)))
        : megapixels * 1e6;
      const byArea = Math.sqrt(most / (width * height));
      // Stretched by the browser, an effect's pattern would blur and beat.
      const scale = settings.effect ? 1 : Math.min(1, byRatio, byArea);
      let size: Size = [Math.round(width * scale) || 1, Math.round(height * scale) || 1];
      if (SOFT && cover) size = cover.fit(settings, easel.mask, size, isStill(settings), detail);
      easel.size = surface.resize(size);
      module.setSurface(...easel.size, detail);
    },

    snapshot(request, box) {
      try {
        if (differ(surface.resize(request.pixels), request.pixels)) {
          throw new Error(`this device cannot draw ${request.pixels.join('x')} pixels`);
        }
        if (SOFT && cover) cover.lift(request.pixels, request.box);
        module.setSurface(...request.pixels, 1);
        transferPicture(module, 'mask', request.mask);
        if (differ(request.box, box)) module.drawInBox(...request.box);
        else module.draw(true);
        return surface.toPng();
      } finally {
        transferPicture(module, 'mask', easel.mask);
        request.mask?.bitmap.close();
      }
    },

    heal() {
      if (SOFT && cover) cover.expire();
    },
  };
  return easel;
}
