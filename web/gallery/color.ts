// Any CSS colour as numbers, as it comes out on this page.
import type { Rgba } from '../engine/protocol.ts';
import { create } from '../common/dom.ts';
import type { Parsed } from '../options/spec.ts';
import { toRgba } from '../options/color.ts';

const probe = create('i', document.body);

export function rgbaOf(color: Parsed | undefined): Rgba {
  probe.style.color = `${color}`;
  return toRgba(getComputedStyle(probe).color);
}
