// The gallery's state, and what each thing that can happen does to it.
import type { Choices } from '../options/catalog.ts';
import { refusal } from '../options/messages.ts';
import { title } from './catalog.ts';
import { change, type Changes, isStill, optionsOf } from './choices.ts';
import { readLink, spell } from './link.ts';
import { CANNOT_RUN } from './shader/fault.ts';
import { type Look, lookOf, withChanges, withChoices, withLook, type Work } from './work.ts';

const MAX_STEPS = 200;
/** Changes to one option that come closer than this are one drag or one word, and so one step. */
const GESTURE_MS = 800;

interface Step {
  work: Work;
  /** Of the options that the step changed. */
  names: string[];
}

/** A value that passed the gallery's own check, and that the library then would not take. */
export interface Refused {
  name: string;
  typed: string;
  message: string;
}

export interface Link {
  /** As it was in the address. */
  fragment: string;
  unpacked: string;
}

export interface State {
  work: Work;
  past: Step[];
  future: Step[];
  /** The visitor's last change, while nothing else has come after it. */
  edit?: { names: string[]; part: string | undefined; at: number; before: Choices } | undefined;
  refused?: Refused | undefined;
  /** Messages that belong to no control. */
  notices: string[];
  /** The link as it came, until the visitor changes something. */
  link?: { fragment: string; isFaulty: boolean } | undefined;
  /** Counts the links that were opened, since each starts its scene afresh. */
  opened: number;
  /** Counts the times that the scene was sent to its `time`. */
  seeks: number;
  /** Counts the moves that Back takes back. */
  turns: number;
}

export type Action =
  | { type: 'open'; link: Link }
  /** `part` tells apart the controls that share an option. */
  | { type: 'change'; changes: Changes; at: number; part?: string | undefined }
  | { type: 'bring'; source: string }
  | { type: 'pick' | 'return'; look: Look }
  /** The stage has stopped at this time, which joins the choices and moves nothing. */
  | { type: 'stopped'; time: number | null }
  | { type: 'message'; message: string }
  | { type: 'undo' | 'redo' | 'replay' | 'dismiss' | 'run' };

export function stateOf(work: Work): State {
  return { work, past: [], future: [], notices: [], opened: 0, seeks: 0, turns: 0 };
}

/** `kept` is what the visitor had made before. */
export function opening({ fragment, unpacked }: Link, kept?: Work): State {
  const notices: string[] = [];
  const choices = readLink(unpacked, (message) => notices.push(message));
  const work: Work = kept ? withChoices(kept, choices) : { choices, scenes: {}, tunings: {} };
  const source = choices.given.source as string | undefined;
  if (source && source !== work.scenes[choices.scene]?.source) work.stranger = source;
  return { ...stateOf(work), notices, link: { fragment, isFaulty: notices.length > 0 } };
}

function withQuietly(work: Work, changes: Changes): Work {
  return { ...work, choices: change(work.choices, changes, () => {}) };
}

/** The visitor has done something. A faulty link stays behind in the tab's history. */
function moved(state: State, work: Work): State {
  const turns = state.turns + Number(state.link?.isFaulty ?? false);
  const forgotten = { edit: undefined, refused: undefined, link: undefined };
  return { ...state, ...forgotten, work, notices: [], turns };
}

function stepped({ work, past }: State, names: string[] = []): Pick<State, 'past' | 'future'> {
  return { past: [...past, { work, names }].slice(-MAX_STEPS), future: [] };
}

function changed(state: State, changes: Changes, at: number, part?: string): State {
  const notices: string[] = [];
  const before = state.work.choices;
  let work = withChanges(state.work, changes, (message) => notices.push(message));
  if (isStill(before) && !isStill(work.choices)) work = withQuietly(work, { time: null });
  const names = Object.keys(changes);
  const seeks = state.seeks + Number('time' in changes);
  const isSame = JSON.stringify(work.choices) === JSON.stringify(before);
  if (isSame) return { ...state, refused: undefined, seeks };

  const { edit } = state;
  const goesOn =
    edit && `${edit.names} ${edit.part}` === `${names} ${part}` && at - edit.at < GESTURE_MS;
  const isStep = !goesOn && !('paused' in changes);
  const steps = isStep && stepped(state, names);
  return { ...moved(state, work), ...steps, notices, seeks, edit: { names, part, at, before } };
}

function picked(state: State, look: Look, isTurn: boolean): State {
  const work = withLook(state.work, look);
  const [from, to] = [state.work, work].map(({ choices }) => JSON.stringify(lookOf(choices)));
  if (from === to) return state;
  return { ...moved(state, work), ...stepped(state), turns: state.turns + Number(isTurn) };
}

/** Undo and redo leave the scene playing or paused, and at its moment unless the step was to that. */
function retraced(state: State, from: 'past' | 'future', to: 'past' | 'future'): State {
  const step = state[from].at(-1);
  if (!step) return state;
  const now = state.work.choices;
  const then = step.work.choices;
  const isOtherMoment =
    step.names.includes('time') || then.scene !== now.scene || then.given.seed !== now.given.seed;
  let work = withQuietly(step.work, { paused: now.given.paused ?? null });
  const { time = null } = (isOtherMoment ? then : now).given;
  work = withQuietly(work, { time: isStill(work.choices) ? time : null });
  return {
    ...moved(state, work),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { ...step, work: state.work }],
    seeks: state.seeks + Number(isOtherMoment),
  };
}

/** The library has spoken. If it refuses a value, that goes back to the last good one. */
function told(state: State, message: string): State {
  const { work, edit, link, notices } = state;
  // The editor shows this, and half-typed code must stay.
  if (message.startsWith(CANNOT_RUN) || message.startsWith('source cannot be')) return state;
  const name = /^(\w+) cannot be /.exec(message)?.[1];
  if (!name) return { ...state, notices: [...new Set([...notices, message])] };
  const start = refusal(name, optionsOf(work.choices)[name], '');
  // It is of a value that has been left already.
  if (!message.startsWith(start)) return state;

  const value = work.choices.given[name]!;
  const last = edit?.before.given[name];
  const good = withQuietly(work, { [name]: (last === value ? undefined : last) ?? null });
  const reason = message.slice(start.length);
  if (edit?.names.includes(name)) {
    const refused = { name, typed: spell(value), message: reason.replace(/^./, capital) };
    const past = state.past.at(-1)?.work.choices === edit.before && state.past.slice(0, -1);
    return { ...state, work: good, past: past || state.past, edit: undefined, refused };
  }
  // This page allows data: URLs, so the library's other suspects are innocent.
  const notice = reason.includes('did not load')
    ? `${title(name)} is left out: its picture is damaged or cut short.`
    : message;
  const faulty = link && { ...link, isFaulty: true };
  return { ...state, work: good, link: faulty, notices: [...notices, notice] };
}

const capital = (letter: string): string => letter.toUpperCase();

export function reduce(state: State, action: Action): State {
  switch (action.type) {
    case 'open': {
      const { seeks, turns } = state;
      const next = opening(action.link, state.work);
      return { ...next, ...stepped(state), opened: state.opened + 1, seeks, turns };
    }
    case 'change':
      return changed(state, action.changes, action.at, action.part);
    case 'bring': {
      const next = changed(
        { ...state, edit: undefined },
        { source: action.source, uniforms: null },
        0,
      );
      return { ...next, edit: undefined };
    }
    case 'run':
      return { ...state, work: { ...state.work, stranger: undefined }, seeks: state.seeks + 1 };
    case 'pick':
    case 'return':
      return picked(state, action.look, action.type === 'pick');
    case 'stopped':
      return { ...state, work: withQuietly(state.work, { time: action.time }) };
    case 'replay':
      return { ...state, seeks: state.seeks + 1 };
    case 'undo':
      return retraced(state, 'past', 'future');
    case 'redo':
      return retraced(state, 'future', 'past');
    case 'message':
      return told(state, action.message);
    case 'dismiss':
      return { ...state, notices: [] };
  }
}
