// Turns CSS colours into numbers, and tells when they change. The browser does all the resolving.
import type { Rgba } from '../../engine/protocol.ts';
import { create, listen, onAbort, parentOf } from '../../page/dom.ts';

const MAX_REMEMBERED = 64;
/** Safari's private windows move a level by up to 3 in 255. */
const NOISY_OPAQUE = 0.985;
const remembered = new Map<string, Rgba>();
let pixel: CanvasRenderingContext2D | undefined;

/** Takes a computed colour, in any notation. */
export function toRgba(color: string): Rgba {
  // Privacy modes add noise to what a canvas gives back, so the usual notation is read as it is.
  if (color.startsWith('rgb')) {
    const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g)!.map(Number) as Rgba;
    return [red / 255, green / 255, blue / 255, alpha];
  }
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  if (!remembered.has(color)) remembered.set(color, paintAndRead(color));
  return remembered.get(color)!;
}

function paintAndRead(color: string): Rgba {
  pixel ??= Object.assign(create('canvas'), { width: 1, height: 1 }).getContext('2d', {
    willReadFrequently: true,
  })!;
  pixel.globalCompositeOperation = 'copy';
  pixel.fillStyle = color;
  pixel.fillRect(0, 0, 1, 1);
  const levels = [...pixel.getImageData(0, 0, 1, 1).data].map((level) => level / 255) as Rgba;
  if (levels[3] > NOISY_OPAQUE) levels[3] = 1;
  return levels;
}

export function toCss([red, green, blue, alpha]: Rgba): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255}/${alpha})`;
}

export function isLight([red, green, blue]: Rgba): boolean {
  return 0.3 * red + 0.6 * green + 0.1 * blue > 0.55;
}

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
