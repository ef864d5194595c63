// Reads CSS colours in a host, and tells when they change. The browser does all the resolving.
import { create, parentOf } from '../common/dom.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { Rgba } from '../engine/protocol.ts';
import { isLight, toRgba } from '../options/color.ts';
import type { ColorReader } from '../options/resolve.ts';

/** Colours have no change event, but a probe's one-millisecond transition ends with one. */
export function watchColors(
  host: Element,
  parent: Element,
  changed: () => void,
  signal: AbortSignal,
): ColorReader {
  const probes: Record<string, HTMLElement> = {};
  listen<TransitionEvent>(
    parent,
    'transitionend',
    (event) => event.propertyName === 'color' && changed(),
    signal,
  );
  const container = create('div', parent);
  onAbort(signal, () => container.remove());

  function read(name: string, color: string): Rgba | undefined {
    const probe = (probes[name] ??= create('i', container));
    probe.style.color = color;
    probe.style.setProperty('--given', color);
    // Mid-transition, a probe would still show the colour from before.
    for (const transition of probe.getAnimations()) transition.finish();
    const computed = getComputedStyle(probe);
    const valid = CSS.supports('color', computed.getPropertyValue('--given') || '-');
    return valid || !color.includes('var(') ? toRgba(computed.color) : undefined;
  }

  return {
    read,
    onLight(background) {
      // Read even when unused: a theme that flips changes these, and so announces itself.
      const text = read('text', 'currentColor')!;
      const page = read('page', 'Canvas')!;
      let light = isLight(background);
      for (let box: Element | undefined = host; box && light === undefined; box = parentOf(box)) {
        const { backgroundImage, backgroundColor } = getComputedStyle(box);
        light = backgroundImage === 'none' ? isLight(toRgba(backgroundColor)) : !isLight(text);
      }
      return light ?? isLight(page)!;
    },
  };
}
