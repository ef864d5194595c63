// Walks the page for the text that stands in front of a scene: where each piece is, and its paint.
import type { Region, Size } from '../engine/protocol.ts';
import type { ToBox } from '../observe/position.ts';
import { toRgba } from '../options/color.ts';
import type { Paint } from './limits.ts';
import { createSurvey, LEAST_OPACITY, type Surroundings } from './surroundings.ts';

const NORMAL_RATIO = 4.5;
const LARGE_RATIO = 3;
/** WCAG's large text: 18 points, or 14 in bold. */
const LARGE_PIXELS = 24;
const LARGE_BOLD_PIXELS = 18.66;
/** What is inside an element seldom lies further outside it than this. */
const OVERFLOW_PIXELS = 300;

export interface Piece {
  owner: Element;
  region: Region;
  paint: Paint;
  /** Scrolling carries it over the scene, so its region is all that it can pass over. */
  travels: boolean;
  /** It stays on screen while the scene scrolls. */
  floats: boolean;
}

export interface Scope {
  host: Element;
  /** The element that the scene fills, and its size. */
  box: Element;
  size: Size;
  toBox: ToBox;
  /** Told of each shadow root on the way, whose edits the document does not report. */
  entered(root: ShadowRoot): void;
  /** Only the text of these elements, and then at 4.5:1 whatever its size. */
  selector: string | undefined;
}

function paintOf(
  owner: Element,
  { style, sheets, fill, opacity }: Surroundings,
  named: boolean,
): Paint | undefined {
  const color = toRgba(owner.matches('text,tspan') ? style.fill : style.webkitTextFillColor);
  const isClear = color[3] * opacity < LEAST_OPACITY;
  const outlined = parseFloat(style.webkitTextStrokeWidth) > 0;
  const colors = isClear ? (fill ?? (outlined && [toRgba(style.webkitTextStrokeColor)])) : [color];
  if (!colors || style.visibility !== 'visible') return undefined;
  const large =
    parseFloat(style.fontSize) >= (+style.fontWeight >= 700 ? LARGE_BOLD_PIXELS : LARGE_PIXELS);
  return { colors, sheets, ratio: large && !named ? LARGE_RATIO : NORMAL_RATIO };
}

function childrenOf(element: Element): Iterable<Node> {
  const slotted = (element as HTMLSlotElement).assignedNodes?.();
  return slotted?.length ? slotted : (element.shadowRoot ?? element).childNodes;
}

/** Yields after each element, with its text if it has any, so that the caller can rest between. */
export function* scan(roots: Iterable<Element>, scope: Scope): Generator<Piece | undefined> {
  const { host, box, size, toBox, selector } = scope;
  const survey = createSurvey(host, box);
  const range = new Range();

  /** The part of the box that a rectangle of the screen covers, or can come to cover. */
  function regionOf(
    rectangle: DOMRect,
    { travel, clip }: Surroundings,
    margin = 0,
  ): Region | undefined {
    const top = Math.max(rectangle.top - travel[0], clip[0]);
    const bottom = Math.min(rectangle.bottom + travel[1], clip[1]);
    const corners = [rectangle.left, rectangle.right].flatMap((x) => [
      toBox(x, top),
      toBox(x, bottom),
    ]);
    const [[left, right], [upper, lower]] = size.map((side, axis) => {
      const places = corners.map((corner) => Math.round(corner[axis] as number));
      return [
        Math.max(Math.min(...places) - margin, 0),
        Math.min(Math.max(...places) + margin, side),
      ];
    }) as [Size, Size];
    return left < right && upper < lower ? [left, upper, right, lower] : undefined;
  }

  function isInFront(element: Element, { levels }: Surroundings): boolean {
    if (!levels || levels[0] !== levels[1]) return !levels || levels[0] > levels[1];
    return !!(host.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
  }

  function* visit(owner: Element): Generator<Piece | undefined> {
    yield;
    const surroundings = survey(owner);
    if (!surroundings || owner.matches('svg :not(g,a,text,tspan),backlit-layer,option')) return;
    const bounds = owner.getBoundingClientRect();
    const isHidden = bounds.width <= 1 && /hidden|clip/.test(surroundings.style.overflowX);
    const isFar = bounds.height && !regionOf(bounds, surroundings, OVERFLOW_PIXELS);
    const holdsHost = owner.contains(host);
    if (!holdsHost && (isHidden || isFar)) return;

    if (owner.shadowRoot) scope.entered(owner.shadowRoot);
    const children = [...childrenOf(owner)];
    // Another background's host has that one behind its text.
    if (!holdsHost && children.some((child) => child.nodeName === 'BACKLIT-LAYER')) return;
    const texts = children.filter((child) => child.nodeType === 3 && child.nodeValue!.trim());
    // A field, or an icon that the site has named.
    const isWhole =
      owner.matches('input,textarea,select') ||
      (selector && owner.matches(selector) && !owner.textContent.trim());
    const wanted = selector ? owner.closest(selector) : isInFront(owner, surroundings);
    const paint = wanted && (isWhole || texts.length) && paintOf(owner, surroundings, !!selector);
    if (paint) {
      const { travel, floats } = surroundings;
      for (const text of isWhole ? [undefined] : texts) {
        if (text) range.selectNodeContents(text);
        const region = regionOf(text ? range.getBoundingClientRect() : bounds, surroundings);
        if (region) yield { owner, region, paint, travels: travel[0] + travel[1] > 0, floats };
      }
    }
    for (const child of children) if (child.nodeType === 1) yield* visit(child as Element);
  }

  for (const root of roots) if (root.isConnected) yield* visit(root);
}
