// Watches the box that a scene fills: its size, its pixel ratio, and whether anyone can see it.
import { viewOf } from '../common/dom.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { Size } from '../engine/protocol.ts';

/** A hidden box is drawn at this size until it has one of its own. */
const UNSEEN_SIZE: Size = [640, 360];
const MAX_SIDE_PIXELS = 8192;

export interface Box {
  /** In CSS pixels. Never empty. */
  size: Size;
  /** The box has a width and no height, which is a mistake in the page. */
  flat: boolean;
  visible(): boolean;
  pixels(maxPixelRatio: number): Size;
}

export function watchBox(element: Element, changed: () => void, signal: AbortSignal): Box {
  const view = viewOf(element);
  let onScreen = false;
  let empty = true;
  let exact: Size | undefined;

  const box: Box = {
    size: UNSEEN_SIZE,
    flat: false,
    visible: () => onScreen && !empty && !view.document.hidden,
    pixels(maxPixelRatio) {
      const ratio = Math.min(
        view.devicePixelRatio,
        maxPixelRatio,
        MAX_SIDE_PIXELS / Math.max(...box.size),
      );
      // Layout snaps the box to device pixels. Matching that, where it is known, avoids resampling.
      return box.size.map((side, axis) => {
        const snapped = exact?.[axis] ?? 0;
        return Math.abs(snapped - side * ratio) < 1 ? snapped || 1 : Math.round(side * ratio) || 1;
      }) as Size;
    },
  };

  function resize(width: number, height: number): void {
    empty = width < 1 || height < 1;
    box.flat = width > 0 && height < 1;
    if (!empty) box.size = [width, height];
  }
  resize(element.clientWidth, element.clientHeight);

  const sizes = new view.ResizeObserver(([entry]) => {
    const device = entry!.devicePixelContentBoxSize?.[0];
    exact = device && [device.inlineSize, device.blockSize];
    resize(entry!.contentRect.width, entry!.contentRect.height);
    changed();
  });
  const sight = new view.IntersectionObserver((entries) => {
    onScreen = entries.pop()!.isIntersecting;
    changed();
  });
  for (const observer of [sizes, sight]) {
    observer.observe(element);
    onAbort(signal, () => observer.disconnect());
  }

  function watchPixelRatio(): void {
    view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watchPixelRatio();
        changed();
      },
      { once: true, signal },
    );
  }
  watchPixelRatio();
  listen(view, 'visibilitychange pageshow', changed, signal);
  return box;
}
