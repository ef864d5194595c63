// Reads CSS colours in a host, and tells when they change. The browser does all the resolving.
import type { Rgba } from '../engine/protocol.ts';
import { create, listen, onAbort, parentOf } from '../common/dom.ts';
import { isLight, toRgba } from '../options/color.ts';

export interface Colors {
  /** The colour as it is in the host now, or nothing if it names a variable that is no colour. */
  read(name: string, color: string): Rgba | undefined;
  /** Whether what shows behind the scene is light. */
  onLight(background: Rgba): boolean;
}

/** Colours have no change event, but a probe's one-millisecond transition ends with one. */
export function watchColors(
  host: Element,
  parent: Element,
  changed: () => void,
  signal: AbortSignal,
): Colors {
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
      if (background[3] > 0.5) return isLight(background);
      for (let element: Element | undefined = host; element; element = parentOf(element)) {
        const style = getComputedStyle(element);
        if (style.backgroundImage !== 'none') return !isLight(text);
        const color = toRgba(style.backgroundColor);
        if (color[3] > 0.5) return isLight(color);
      }
      return isLight(page);
    },
  };
}
