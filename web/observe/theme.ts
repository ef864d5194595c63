// Reads CSS colours in a host, and tells when they change. The browser does all the resolving.
import { create, parentOf } from '../common/dom.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { Rgba } from '../engine/protocol.ts';
import { isLight, over, toRgba } from '../options/color.ts';
import type { ColorReader } from '../options/resolve.ts';

/**
 * Colours have no change event, but a probe's one-millisecond transition ends with one. A colour is
 * taken to stay as it was read until `forget` is called.
 */
export function watchColors(
  host: Element,
  parent: Element,
  /** Of the text in front, where that has been measured. */
  isDarkText: () => boolean | undefined,
  changed: () => void,
  signal: AbortSignal,
): ColorReader & { forget(): void } {
  const probes: Record<string, HTMLElement> = {};
  const parser = create('i').style;
  let known: Record<string, [color: string, levels: Rgba | undefined]> = {};
  listen<TransitionEvent>(
    parent,
    'transitionend',
    (event) => event.propertyName === 'color' && changed(),
    signal,
  );
  const container = create('div', parent);
  onAbort(signal, () => container.remove());

  function read(name: string, color: string): Rgba | undefined {
    if (known[name]?.[0] !== color) known[name] = [color, readAfresh(name, color)];
    return known[name][1];
  }

  function readAfresh(name: string, color: string): Rgba | undefined {
    // One that is the same everywhere needs no probe, and so no pass over the page's styles.
    parser.color = '';
    parser.color = color;
    if (/^rgba?\([\d., ]+\)/.test(parser.color)) return toRgba(parser.color);

    const probe = (probes[name] ??= create('i', container));
    // Important, or a dark-mode extension would recolour it.
    probe.style.setProperty('color', color, 'important');
    probe.style.setProperty('--given', color);
    // Mid-transition, a probe would still show the colour from before.
    for (const transition of probe.getAnimations()) transition.finish();
    const computed = getComputedStyle(probe);
    const valid = CSS.supports('color', computed.getPropertyValue('--given') || '-');
    return valid || (!color.includes('var(') && CSS.supports('color', color))
      ? toRgba(computed.color)
      : undefined;
  }

  return {
    read,
    forget: () => void (known = {}),
    backdrop(background) {
      // Read even when unused: a theme that flips changes these, and so announces itself.
      const text = read('text', 'currentColor')!;
      const layers = [read('page', 'Canvas')!, background];
      for (let box: Element | undefined = host; box && layers[1]![3] < 1; box = parentOf(box)) {
        const { backgroundImage, backgroundColor } = getComputedStyle(box);
        // An image is taken to suit the text that stands on it, but not to be pure white or black.
        const image = (isDarkText() ?? !isLight(text)) ? 'rgb(230,230,230)' : 'rgb(30,30,30)';
        layers.splice(1, 0, toRgba(backgroundImage === 'none' ? backgroundColor : image));
      }
      return layers.reduce((behind, color) => over(color, behind));
    },
  };
}
