// Takes a background to new options over a `duration`. Each number and colour eases by itself, as in
// CSS, and any other change to the picture cross-fades. It is fetched at the first transition.
import { isLight } from '../options/color.ts';
import type { Resolved } from '../options/resolve.ts';
import { createCrossFade, type Runs } from './cross-fade.ts';
import { readDuration } from './duration.ts';
import { isEasable, type Tween, valueOf } from './tween.ts';

/** Options that say how a scene runs, and not how it looks, and the whole layer's `fade`. */
const AT_ONCE =
  /^(paused|interactive|controls|keepReadable|quality|max(Fps|PixelRatio)|worker|threads|poster|assets|fade)$/;

/** Heads for `target`, after a `set` with its duration, or else after a change to the page. */
export type Approach = (target: Resolved, isSet: boolean, duration?: unknown) => void;

interface Session extends Runs {
  runner?: { renderer: string; canvas?: HTMLCanvasElement | undefined };
  /** It can hold only one picture, so nothing fades there. */
  ownCanvas?: unknown;
  update(): void;
}

type Group = Record<string, unknown>;
const groupsOf = (resolved: Resolved): Group[] => [
  resolved as unknown as Group,
  resolved.options,
  resolved.values,
];

/** Whether the picture differs by more than numbers and colours. */
function needsFade(from: Resolved, to: Resolved): boolean {
  return Object.keys(to.options).some((name) => {
    const [old, next] = [from.options[name], to.options[name]];
    const isColor = /^(background|colors)$/.test(name) || Array.isArray(to.values[name]);
    const eases = isColor || (name !== 'time' && isEasable(old) && isEasable(next));
    return `${old}` !== `${next}` && !eases && !AT_ONCE.test(name);
  });
}

/** `target` is what is showing now. */
export function createApproach(
  session: Session,
  target: Resolved,
  show: Approach,
  refuse: (message: string) => void,
  signal: AbortSignal,
): Approach {
  const reduced = matchMedia('(prefers-reduced-motion: reduce)');
  const crossFade = createCrossFade(signal);
  /** For each group, by name. */
  const tweens = groupsOf(target).map(() => new Map<string, Tween>());
  /** What is left of the last `set`'s duration. Its palette, for one, may come a moment after it. */
  let leftMs = 0;
  /** For when the new run has a picture. */
  let fadeMs = 0;
  let request = 0;
  let lastFrame = 0;

  function showPresent(isSet: boolean): void {
    const now = { ...target, options: { ...target.options }, values: { ...target.values } };
    groupsOf(now).forEach((group, at) => {
      for (const [name, tween] of tweens[at]!) group[name] = valueOf(tween);
    });
    now.onLight = isLight(now.backdrop)!;
    show(now, isSet);
    if (leftMs || tweens.some(({ size }) => size)) request ||= requestAnimationFrame(advance);
    else lastFrame = 0;
  }

  function advance(time: number): void {
    const ms = reduced.matches ? Infinity : time - (lastFrame || time);
    request = 0;
    lastFrame = time;
    leftMs = Math.max(leftMs - ms, 0);
    for (const group of tweens) {
      for (const [name, tween] of group) {
        if ((tween.elapsedMs += ms) >= tween.ms) group.delete(name);
      }
    }
    if (!signal.aborted) showPresent(true);
  }

  function retarget(group: Map<string, Tween>, old: Group, next: Group): void {
    for (const name in next) {
      const tween = group.get(name);
      const to = next[name];
      if (`${to}` === `${old[name]}`) continue;
      const from = tween ? valueOf(tween) : old[name];
      group.delete(name);
      if (leftMs && isEasable(from) && isEasable(to) && !AT_ONCE.test(name)) {
        group.set(name, { from, to, ms: leftMs, elapsedMs: 0, moving: !!tween });
      }
    }
  }

  return (next, isSet, duration) => {
    const old = target;
    target = next;
    if (isSet) leftMs = readDuration(duration, refuse);
    // The fallback is too slow to paint on every frame.
    if (reduced.matches || session.runner?.renderer === 'fallback') leftMs = 0;
    tweens.forEach((group, at) => retarget(group, groupsOf(old)[at]!, groupsOf(next)[at]!));

    const isAnotherScene = old.scene !== next.scene;
    if (isAnotherScene || needsFade(old, next)) {
      fadeMs = leftMs;
      // What fades in is the end result. A choice is a number to the engine, with nothing between.
      if (fadeMs || isAnotherScene) tweens.forEach((group) => group.clear());
      if (fadeMs && session.runner?.canvas && !session.ownCanvas) {
        session.restarts++;
        session.update();
      }
    }
    showPresent(isSet);

    const frame = session.runner?.canvas?.parentElement;
    if (frame && fadeMs && session.outgoing[0]) {
      crossFade(frame, session.outgoing.splice(0), fadeMs, next.background[3] < 1);
    }
    if (frame) fadeMs = 0;
  };
}
