// Joins the gallery's state to the tab, to the library's messages and to the keys for undo.
import { useEffect, useReducer, useRef } from 'react';
import type { Changes } from '../choices.ts';
import { type Action, reduce, type State } from '../state.ts';
import { followTab, showInAddress } from '../tab.ts';

export type Change = (changes: Changes, part?: string) => void;
export type Dispatch = (action: Action) => void;

/** These have an undo of their own. */
export const TYPING = 'input:not([type=range], [type=checkbox]), textarea, [contenteditable]';

function undoKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (!(ctrlKey || metaKey) || altKey || (target as Element).closest(TYPING)) return undefined;
  const key = event.key.toLowerCase();
  if (key === 'z') return shiftKey ? 'redo' : 'undo';
  return key === 'y' && ctrlKey ? 'redo' : undefined;
}

export function useGallery(first: State): [State, Dispatch, Change] {
  const [state, dispatch] = useReducer(reduce, first);
  /** All of a drag counts as being at its start, so that it is one step however slow it is. */
  const pressedAt = useRef<number>(undefined);

  useEffect(() => {
    const life = new AbortController();
    function hear(event: Event): void {
      dispatch({ type: 'message', message: (event as CustomEvent<string>).detail });
    }
    function press(event: KeyboardEvent): void {
      const type = undoKey(event);
      if (!type) return;
      event.preventDefault();
      dispatch({ type });
    }
    addEventListener('backlit-message', hear, life);
    const early = { capture: true, signal: life.signal };
    addEventListener('keydown', press, early);
    addEventListener('pointerdown', () => (pressedAt.current = performance.now()), early);
    for (const end of ['pointerup', 'pointercancel', 'keydown']) {
      addEventListener(end, () => (pressedAt.current = undefined), early);
    }
    followTab(dispatch, life.signal);
    // The browser looked for this place before the page had it.
    document.getElementById(location.hash.slice(1))?.scrollIntoView({ behavior: 'instant' });
    return () => life.abort();
  }, []);

  useEffect(() => showInAddress(state), [state.work, state.link]);

  const change: Change = (changes, part) => {
    dispatch({ type: 'change', changes, part, at: pressedAt.current ?? performance.now() });
  };
  return [state, dispatch, change];
}
