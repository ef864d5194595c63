// What the browser's tab keeps for the gallery: the address, the history, and the work across a reload.
import { newSeed } from '../options/catalog.ts';
import { isLink, writeLink } from './link.ts';
import { type Action, opening, type State, stateOf } from './state.ts';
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
  writeSoon();
}

/** The address may be a moment behind the work, so the two are put away together. */
function putAway(): void {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([location.hash, shown!.work]));
  } catch {
    // With storage blocked or full, a reload keeps what the address holds.
  }
}

function takeOut(): [address?: string, work?: Work] {
  try {
    const [address, work] = JSON.parse(sessionStorage.getItem(STORAGE_KEY)!) as [string, Work];
    return [address, withLook(work, lookOf(work.choices))];
  } catch {
    return [];
  }
}

export function firstState(): State {
  const [address, work] = takeOut();
  const isReturn = work && entryNow() && address === location.hash;
  return isReturn ? stateOf(work) : opening(location.hash, work);
}

/** Tells of Back, Forward and links that are pasted into the address bar. */
export function followTab(dispatch: (action: Action) => void, signal: AbortSignal): void {
  function arrive(): void {
    const entry = entryNow();
    clearTimeout(timer);
    if (entry?.visit === visit) {
      dispatch({ type: 'return', look: entry.look });
    } else if (isLink(location.hash)) {
      visit = entry?.visit ?? newSeed();
      return dispatch({ type: 'open', fragment: location.hash });
    }
    // The browser has yet to scroll to a place on the page that the address names.
    timer = setTimeout(writeSoon);
  }
  addEventListener('popstate', arrive, { signal });
  addEventListener('pagehide', putAway, { signal });
  document.addEventListener('visibilitychange', putAway, { signal });
}
