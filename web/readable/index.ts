// Finds the text that `keepReadable` names: where each piece is in the box, and its colour.
import { parentOf } from '../common/dom.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { Zone } from '../engine/protocol.ts';
import type { Locate, ToBox } from '../observe/position.ts';
import { toRgba } from '../options/color.ts';

/** Text further than this outside the viewport is left until it is scrolled nearer. */
const LOOK_AHEAD_PIXELS = 400;

/** Text on a button or a card does not show the scene behind it. */
function hasOwnBackground(element: Element, host: Element): boolean {
  for (let box: Element | undefined = element; box && !box.contains(host); box = parentOf(box)) {
    if (toRgba(getComputedStyle(box).backgroundColor)[3] === 1) return true;
  }
  return false;
}

function zonesOf(element: Element, host: Element, toBox: ToBox): Zone[] {
  const zones: Zone[] = [];
  function add(owner: Element, { left, top, right, bottom, width }: DOMRect): void {
    const far = bottom < -LOOK_AHEAD_PIXELS || top > innerHeight + LOOK_AHEAD_PIXELS;
    if (!width || (far && host === document.body) || hasOwnBackground(owner, host)) return;
    const corners = [left, right].flatMap((x) => [toBox(x, top), toBox(x, bottom)]);
    const across = corners.map((corner) => Math.round(corner[0]));
    const down = corners.map((corner) => Math.round(corner[1]));
    const { color, visibility } = getComputedStyle(owner);
    if (visibility !== 'visible' || across.some(isNaN)) return;
    const low = [Math.min(...across), Math.min(...down)] as const;
    zones.push([...low, Math.max(...across), Math.max(...down), ...toRgba(color)]);
  }

  const range = document.createRange();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    range.selectNodeContents(text);
    if (text.textContent!.trim()) add(text.parentElement!, range.getBoundingClientRect());
  }
  // An icon, a field, or a component whose text is out of our sight.
  if (!element.textContent.trim()) add(element, element.getBoundingClientRect());
  return zones;
}

interface Subject {
  host: Element;
  selector: string;
  locate: Locate;
  /** While the scene cannot be seen, nothing is measured unasked. */
  visible(): boolean;
}

/** Calls `found` whenever the zones change. Returns a function that looks again. */
export function watchText(
  { host, selector, locate, visible }: Subject,
  found: (zones: Zone[]) => void,
  signal: AbortSignal,
): () => void {
  let watched: Element[] = [];
  let last = '';
  let request = 0;

  function measureSoon(): void {
    if (visible()) request ||= requestAnimationFrame(measure);
  }
  const sizes = new ResizeObserver(measureSoon);
  const edits = new MutationObserver(measureSoon);
  const ancestors = new MutationObserver(measureSoon);
  const deep = { subtree: true, childList: true, characterData: true, attributes: true };

  function watch(elements: Element[]): void {
    watched = elements;
    sizes.disconnect();
    edits.disconnect();
    ancestors.disconnect();
    // Text comes and goes inside the host. On the body, that would be watching the whole document.
    edits.observe(host, host === document.body ? { childList: true } : deep);
    for (const element of elements) {
      edits.observe(element, deep);
      for (let box: Element | undefined = element; box; box = parentOf(box)) {
        ancestors.observe(box, { attributes: true, childList: true });
        sizes.observe(box);
        if (box.previousElementSibling) sizes.observe(box.previousElementSibling);
      }
    }
  }

  function measure(): void {
    cancelAnimationFrame(request);
    request = 0;
    const elements = [...(host.getRootNode() as Document).querySelectorAll(selector)];
    const same = elements.length === watched.length && elements.every((e, i) => e === watched[i]);
    if (!same || !last) watch(elements);
    const toBox = locate();
    const zones = elements.flatMap((element) => zonesOf(element, host, toBox));
    if (last !== (last = JSON.stringify(zones))) found(zones);
  }

  listen(window, 'scroll resize transitionend animationend DOMContentLoaded', measureSoon, signal);
  listen(matchMedia('(prefers-color-scheme: dark)'), 'change', measureSoon, signal);
  onAbort(signal, () => {
    cancelAnimationFrame(request);
    for (const observer of [sizes, edits, ancestors]) observer.disconnect();
  });
  measure();
  return measure;
}
