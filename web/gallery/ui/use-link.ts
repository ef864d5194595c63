// Keeps the gallery's choices and the address bar in step, and gathers what was refused.
import { useEffect, useReducer } from 'react';
import type { Choices } from '../../options/catalog.ts';
import { change, type Changes } from '../choices.ts';
import { isLink, readLink, writeLink } from '../link.ts';

/** Safari refuses more than 100 changes of address in 30 seconds. */
const WRITE_DELAY_MS = 300;

export interface State {
  choices: Choices;
  /** The choices before the last change, for an option that the engine then refuses. */
  before?: Choices;
  refusals: string[];
  /** Counts the links that were opened, since each starts its scene afresh. */
  opened: number;
}

type Action = { link: string } | { changes: Changes } | { refused: string; refusal: string };
export type Change = (changes: Changes) => void;

function reduce(state: State | undefined, action: Action): State {
  const refusals: string[] = [];
  const refuse = (message: string): void => void refusals.push(message);
  const opened = state?.opened ?? 0;
  if ('link' in action) {
    return { choices: readLink(action.link, refuse), refusals, opened: opened + 1 };
  }
  const { choices, before } = state!;
  if ('changes' in action) {
    return { choices: change(choices, action.changes, refuse), before: choices, refusals, opened };
  }
  refuse(action.refusal);
  const last = before?.given[action.refused];
  const good = last === choices.given[action.refused] ? undefined : last;
  return { choices: change(choices, { [action.refused]: good ?? null }, refuse), refusals, opened };
}

export function useLink(): [State, Change] {
  const [state, dispatch] = useReducer(reduce, location.hash, (link) => {
    return reduce(undefined, { link });
  });

  useEffect(() => {
    const write = (): void => history.replaceState(null, '', writeLink(state.choices));
    const timer = setTimeout(write, WRITE_DELAY_MS);
    function follow(): void {
      clearTimeout(timer);
      if (isLink(location.hash)) dispatch({ link: location.hash });
      else write();
    }
    addEventListener('hashchange', follow);
    return () => {
      clearTimeout(timer);
      removeEventListener('hashchange', follow);
    };
  }, [state.choices]);

  // What only the engine can judge, such as a lattice that is too large, it refuses on the console.
  useEffect(() => {
    const { error } = console;
    console.error = (...parts: unknown[]) => {
      error(...parts);
      const [, refusal, name] = /^Backlit: ((\w+) cannot be .*)/s.exec(String(parts[0])) ?? [];
      if (name) dispatch({ refused: name, refusal: refusal! });
    };
    return () => void (console.error = error);
  }, []);

  return [state, (changes) => dispatch({ changes })];
}
