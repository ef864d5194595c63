// Any CSS colour as numbers, as it comes out on this page.
import type { Rgba } from '../engine/protocol.ts';
import { create } from '../page/dom.ts';
import type { Parsed } from '../page/spec.ts';
import { toRgba } from '../parts/color.ts';

const probe = create('i', document.body);

export function rgbaOf(color: Parsed | undefined): Rgba {
  probe.style.color = `${color}`;
  return toRgba(getComputedStyle(probe).color);
}
