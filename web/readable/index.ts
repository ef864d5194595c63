// Keeps track of the text in front of a scene. While the page is still it does nothing. After a
// change it looks again, in short slices, and on a large page only at what changed.
import { listen, onAbort } from '../common/lifetime.ts';
import type { Rgba, Size, Zone } from '../engine/protocol.ts';
import type { Locate, ToBox } from '../observe/position.ts';
import { type Piece, scan } from './scan.ts';
import { addTo, isMostlyDark, type Patch, zonesOf } from './zones.ts';

const SLICE_MS = 1.2;
/** A page that never stops changing is looked at this often, and a large one less. */
const REST_MS = 100;
/** A page with more steps to its scan than this is not scanned whole for a local change. */
const SMALL_PAGE_STEPS = 120;
/** A first frame waits for no more of a large page than this. */
const FIRST_FRAME_STEPS = 400;
const REST_MS_PER_STEP = 0.1;
const MANY_CHILDREN = 8;
const STYLE_SHEETS = 'style,link,head';

export interface Subject {
  host: Element;
  /** The element that the scene fills. */
  box: Element;
  locate: Locate;
  selector: string | undefined;
}

export interface TextWatch {
  /** Call after any change to these. While the scene cannot be seen, nothing is measured unasked. */
  update(size: Size, visible: boolean): void;
  /** Resolves when what has changed so far has been looked at. */
  settled(): Promise<void>;
  zones(backdrop: Rgba): Zone[];
  /** Whether most of the text is dark. Nothing if there is none. */
  isDark(): boolean | undefined;
  /** What `stats()` should say of the selector. */
  remark(): string;
}

const isBig = (node: Node): boolean => (node as Element).childElementCount > MANY_CHILDREN;

export function watchText(
  { host, box, locate, selector }: Subject,
  changed: () => void,
  signal: AbortSignal,
): TextWatch {
  const page = host.ownerDocument;
  const root = page.documentElement;
  const dirty = new Set<Element>([root]);
  /** Text that scrolls over the scene, which only a whole scan forgets, and the text that does not. */
  let columns: Patch[] = [];
  let standing: Piece[] = [];
  let patches: Patch[] = [];
  let isLarge = false;
  let size: Size = [0, 0];
  let color = '';
  /** The page's theme is changing, so the text's colours are not yet the ones that go with the backdrop. */
  let inFlux = false;
  let visible = false;
  let job: Generator<void> | undefined;
  let toBox: ToBox;
  let timer = 0;
  let restsUntil = 0;
  const waiting: (() => void)[] = [];

  function publish(found: Patch[], pieces: Piece[]): void {
    const all = found.map((patch) => ({ ...patch }));
    for (const { region, paint } of pieces) addTo(all, region, paint);
    const before = JSON.stringify([patches, inFlux]);
    inFlux = page.getAnimations().some((animation) => {
      const { transitionProperty, effect } = animation as CSSTransition;
      return transitionProperty === 'color' && (effect as KeyframeEffect).target!.contains(host);
    });
    if (before !== JSON.stringify([(patches = all), inFlux])) changed();
    for (const resolve of waiting.splice(0)) resolve();
  }

  function* look(): Generator<void> {
    const isWhole = !isLarge || dirty.has(root);
    const roots = new Set(isWhole ? [root] : [...dirty, ...standing.map(({ owner }) => owner)]);
    const found = isWhole ? [] : columns;
    const pieces: Piece[] = [];
    let steps = 0;
    dirty.clear();
    for (const piece of scan(roots, {
      host,
      box,
      size,
      toBox: (x, y) => toBox(x, y),
      selector,
      entered,
    })) {
      if (piece?.travels) addTo(found, piece.region, piece.paint);
      else if (piece) pieces.push(piece);
      if (++steps === FIRST_FRAME_STEPS && !patches.length) publish(found, pieces);
      yield;
    }
    restsUntil = performance.now() + Math.max(REST_MS, steps * REST_MS_PER_STEP);
    if (isWhole) isLarge = steps > SMALL_PAGE_STEPS;
    publish((columns = found), (standing = pieces));
  }

  function work(): void {
    job ??= look();
    toBox = locate();
    for (const end = performance.now() + SLICE_MS; job && performance.now() < end;) {
      if (job.next().done) job = undefined;
    }
    timer = 0;
    schedule();
  }

  function schedule(): void {
    if (signal.aborted || !(job || (dirty.size && (visible || waiting.length)))) return;
    timer ||= setTimeout(work, job || waiting.length ? 0 : restsUntil - performance.now());
  }

  function mark(element: Element): void {
    dirty.add(element.matches(STYLE_SHEETS) || element === page.body ? root : element);
    schedule();
  }

  function noteEdits(records: MutationRecord[]): void {
    for (const { target, addedNodes, removedNodes, type } of records) {
      const element = (target.nodeType === 1 ? target : (target.parentElement ?? root)) as Element;
      const added = [...addedNodes] as Element[];
      const removedMuch = [...removedNodes].some(isBig);
      if (removedMuch) mark(root);
      else if (type !== 'childList' || added.some((node) => node.nodeType !== 1)) mark(element);
      else for (const each of added.length ? added : [box]) mark(each);
    }
  }

  const edits = new MutationObserver(noteEdits);
  function entered(tree: Node): void {
    edits.observe(tree, { subtree: true, childList: true, characterData: true, attributes: true });
  }
  [page, host.getRootNode()].forEach(entered);
  const markAll = (): void => mark(root);
  /** A state of one element, such as :hover, most often restyles the link or the card that it is in. */
  function markTarget(event: Event): void {
    const target = event.target as Element;
    if (target.nodeType !== 1 || (event.type.startsWith('pointer') && isBig(target))) return;
    mark(target.closest('a,button,label') ?? target);
  }
  listen(
    page,
    'pointerover pointerout focusin focusout input load transitionend animationend',
    markTarget,
    signal,
  );
  listen(page, 'scroll', () => standing.some((piece) => piece.floats) && mark(box), signal);
  listen(page.fonts, 'loadingdone', markAll, signal);
  listen(page.defaultView!, 'resize', markAll, signal);
  listen(matchMedia('(prefers-color-scheme: dark)'), 'change', markAll, signal);
  onAbort(signal, () => {
    edits.disconnect();
    clearTimeout(timer);
    for (const resolve of waiting) resolve();
  });

  return {
    update(newSize, nowVisible) {
      if (`${size}` !== `${(size = newSize)}`) dirty.add(root);
      // The host's colour stands for changes to style sheets, which have no event.
      if (color !== (color = getComputedStyle(host).color)) {
        dirty.add(root);
        inFlux = true;
      }
      visible = nowVisible;
      schedule();
    },
    async settled() {
      noteEdits(edits.takeRecords());
      // A look that is under way may have passed what has just changed.
      for (
        let looks = (job ? 1 : 0) + (dirty.size ? 1 : 0);
        looks-- && !signal.aborted && (job || dirty.size);
      ) {
        await new Promise<void>((resolve) => {
          waiting.push(resolve);
          clearTimeout(timer);
          timer = 0;
          schedule();
        });
      }
    },
    zones: (backdrop) => zonesOf(patches, backdrop, !!selector, inFlux),
    isDark: () => isMostlyDark(patches),
    remark() {
      const lost =
        selector &&
        !(host.getRootNode() as Document).querySelector(selector) &&
        !page.querySelector(selector);
      return lost ? `keepReadable's selector "${selector}" matches nothing` : '';
    },
  };
}
