// What an element's ancestors mean for its text: whether that is in front of the scene, what it is
// seen through, and how far scrolling can move it across the scene.
import { parentOf } from '../common/dom.ts';
import type { Rgba } from '../engine/protocol.ts';
import { over, toRgba } from '../options/color.ts';
import type { Sheet } from './limits.ts';

/** Fainter text is a watermark, or has yet to fade in. */
export const LEAST_OPACITY = 0.25;
/** The stacking level of what is not positioned: under level 0 and over level -1. */
const IN_FLOW = -0.5;

export interface Surroundings {
  style: CSSStyleDeclaration;
  sheets: Sheet[];
  opacity: number;
  /** The colours of a background that is clipped to the text. None for an image. */
  fill?: Rgba[] | undefined;
  /** The pixels that scrolling can move the text up and down the box. */
  travel: [up: number, down: number];
  /** The top and bottom that it stays within. */
  clip: [top: number, bottom: number];
  /** It is fixed or sticky, and the box is not. */
  floats: boolean;
  /** For what is outside the host: its stacking level and the host's, where their branches part. */
  levels?: [own: number, host: number] | undefined;
}

/** Gives nothing for an element whose content cannot be seen against the scene. */
export type Survey = (element: Element) => Surroundings | undefined;

const drawnParentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? parentOf(element);
const isPinned = ({ position }: CSSStyleDeclaration): boolean => /fixed|sticky/.test(position);

/** Takes in one more element of a branch. The outermost `z-index` decides for all inside it. */
function levelWith(level: number, { position, zIndex }: CSSStyleDeclaration): number {
  return level > 0 || level < IN_FLOW ? level : +zIndex || (position === 'static' ? level : 0);
}

/** A gradient's stops, and the colours half way between, which can be darker than either. */
function stopsOf({ backgroundImage, backgroundColor }: CSSStyleDeclaration): Rgba[] {
  if (backgroundImage.includes('url(')) return [];
  const found = backgroundImage.match(/(rgba?|(ok)?l(ab|ch)|color)\([^()]*\)/g);
  return (found ?? [backgroundColor]).map(toRgba).flatMap((stop, index, stops) => {
    const [red, green, blue] = stop;
    return [stop, over([red, green, blue, 0.5], stops[index + 1] ?? stop)];
  });
}

/** `box` is the element that the scene fills. The answers hold until the page changes. */
export function createSurvey(host: Element, box: Element): Survey {
  const known = new Map<Element, Surroundings | undefined>();
  /** The host and its ancestors, each with the styles of those inside it, from the outermost in. */
  const ancestors = new Map<Element, CSSStyleDeclaration[]>();
  let inner: CSSStyleDeclaration[] = [];
  for (let each: Element | undefined = host; each; each = drawnParentOf(each)) {
    ancestors.set(each, inner);
    const style = getComputedStyle(each);
    if (style.display !== 'contents') inner = [style, ...inner];
  }
  const pinnedInHost = isPinned(getComputedStyle(box));
  const boxIsPinned = pinnedInHost || inner.some(isPinned);

  function examine(element: Element): Surroundings | undefined {
    const parent = drawnParentOf(element);
    const style = getComputedStyle(element);
    const start: Surroundings = {
      style,
      sheets: [],
      opacity: 1,
      travel: [0, 0],
      clip: [-Infinity, Infinity],
      floats: false,
    };
    const outer = parent ? survey(parent) : start;
    if (!outer || style.display === 'none') return undefined;
    const own = { ...outer, style };
    // It makes no box, so its background and its position mean nothing.
    if (style.display === 'contents') return own;
    const between = ancestors.get(element);

    if (between) {
      own.levels = element === host ? undefined : [IN_FLOW, between.reduce(levelWith, IN_FLOW)];
    } else {
      const stops = stopsOf(style);
      const opacity = +style.opacity;
      const isFill = style.backgroundClip.includes('text');
      const background = toRgba(isFill ? 'rgb(0,0,0,0)' : style.backgroundColor);
      const isOpaque = (color: Rgba): boolean => color[3] * opacity > 0.98;
      // An image that does not repeat or cover is an icon or an underline.
      const fills =
        !isFill && (style.backgroundSize === 'cover' || style.backgroundRepeat === 'repeat');
      if (
        isOpaque(background) ||
        (fills && stops.every(isOpaque)) ||
        (own.opacity *= opacity) < LEAST_OPACITY
      )
        return undefined;
      if (background[3] || opacity < 1) own.sheets = [...own.sheets, [background, opacity]];
      if (isFill) own.fill = stops;
      own.levels &&= [levelWith(own.levels[0], style), own.levels[1]];
    }

    if (isPinned(style)) {
      own.floats = !between && !boxIsPinned;
      own.travel = [0, 0];
    }
    const isRoot = element === element.ownerDocument.scrollingElement;
    // A scroller takes the box along, unless the box is pinned or is the scroller's own.
    const takesBox = between && element !== host && !pinnedInHost && !between.some(isPinned);
    if (!takesBox && (isRoot || /auto|scroll/.test(style.overflowY))) {
      const { scrollTop, scrollHeight, clientHeight } = element;
      const rest = scrollHeight - clientHeight - scrollTop;
      own.travel = [own.travel[0] + rest, own.travel[1] + scrollTop];
      const { top, bottom } = element.getBoundingClientRect();
      if (!isRoot && scrollHeight > clientHeight)
        own.clip = [top - outer.travel[0], bottom + outer.travel[1]];
    }
    return own;
  }

  function survey(element: Element): Surroundings | undefined {
    if (!known.has(element)) known.set(element, examine(element));
    return known.get(element);
  }
  return survey;
}
