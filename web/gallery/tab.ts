// What the browser's tab keeps for the gallery: the address, the history, and the work across a reload.
import { newSeed } from '../options/catalog.ts';
import { isLink, unpackLink, writeLink } from './link.ts';
import { pack } from './shader/pack.ts';
import { type Action, type Link, opening, type State, stateOf } from './state.ts';
import { type Look, lookOf, withLook, type Work } from './work.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_GAP_MS = 400;
const STORAGE_KEY = 'backlit-gallery';

/** Entries of one visit share their work. Each link that is opened starts another visit. */
interface Entry {
  visit: string;
  look: Look;
}

const entryNow = (): Entry | null => history.state;

let visit = entryNow()?.visit ?? newSeed();
let shown: State | undefined;
let timer = 0;
let lastWrite = -Infinity;
/** Counts changes of state and of address. Work that was begun before the last is dropped. */
let events = 0;

function write(): void {
  const { work, link } = shown!;
  lastWrite = performance.now();
  if (link?.isFaulty) history.replaceState(null, '', link.fragment);
  else history.replaceState({ visit, look: lookOf(work.choices) }, '', writeLink(work.choices));
}

function writeSoon(): void {
  clearTimeout(timer);
  const wait = lastWrite + WRITE_GAP_MS - performance.now();
  if (wait > 0) timer = setTimeout(write, wait);
  else write();
}

export function showInAddress(state: State): void {
  const isTurn = shown && shown.turns !== state.turns;
  shown = state;
  if (isTurn) history.pushState({ visit, look: lookOf(state.work.choices) }, '');
  const { source } = state.work.choices.given;
  const event = ++events;
  clearTimeout(timer);
  if (source) void pack(`${source}`).then(() => event === events && writeSoon());
  else writeSoon();
}

/**
 * The address may be a moment behind the work, so a reload goes by this. While the page is in use it
 * falls behind in turn, and so names no visit: a duplicate of the tab then goes by the address.
 */
function putAway(isInUse: boolean): void {
  const { work, link } = shown!;
  const goesByAddress = isInUse || link?.isFaulty;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([goesByAddress ? '' : visit, work]));
  } catch {
    // With storage blocked or full, a reload keeps what the address holds.
  }
}

function takeOut(): [visit?: string, work?: Work] {
  try {
    const [visit, work] = JSON.parse(sessionStorage.getItem(STORAGE_KEY)!) as [string, Work];
    sessionStorage.removeItem(STORAGE_KEY);
    return [visit, withLook(work, lookOf(work.choices))];
  } catch {
    return [];
  }
}

async function linkNow(): Promise<Link> {
  const fragment = location.hash;
  return { fragment, unpacked: await unpackLink(fragment) };
}

export async function firstState(): Promise<State> {
  const [lastVisit, work] = takeOut();
  // The browser forgets an entry's state if its address changed as the reload began.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (lastVisit && navigation?.type === 'reload') visit = lastVisit;
  const isReturn = work && lastVisit === visit;
  return isReturn ? stateOf(work) : opening(await linkNow(), work);
}

/** Tells of Back, Forward and links that are pasted into the address bar. */
export function followTab(dispatch: (action: Action) => void, signal: AbortSignal): void {
  function arrive(): void {
    const entry = entryNow();
    events++;
    clearTimeout(timer);
    if (entry?.visit === visit) {
      dispatch({ type: 'return', look: entry.look });
    } else if (isLink(location.hash)) {
      visit = entry?.visit ?? newSeed();
      const own = visit;
      void linkNow().then((link) => own === visit && dispatch({ type: 'open', link }));
      return;
    }
    // The browser has yet to scroll to a place on the page that the address names.
    timer = setTimeout(writeSoon);
  }
  addEventListener('popstate', arrive, { signal });
  addEventListener('pagehide', () => putAway(false), { signal });
  document.addEventListener('visibilitychange', () => putAway(!document.hidden), { signal });
}
