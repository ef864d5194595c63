// Any CSS colour as numbers, as it comes out on this page.
import { create } from '../common/dom.ts';
import type { Rgba } from '../engine/protocol.ts';
import { toRgba } from '../options/color.ts';
import type { Parsed } from '../options/spec.ts';

const probe = create('i', document.body);

export function rgbaOf(color: Parsed | undefined): Rgba {
  probe.style.color = `${color}`;
  return toRgba(getComputedStyle(probe).color);
}
