// Decides when the scene is drawn: as a loop, as a still, or not at all.
import type { Allowance } from './allowance.ts';
import { createEasel } from './easel.ts';
import { collect, type Module } from './module.ts';
import { createPacer, isStill } from './pacer.ts';
import type { EngineStats, Picture, Receive, Settings, SnapshotRequest } from './protocol.ts';
import type { Surface } from './surface.ts';
import { differ, transferPicture, transferSettings } from './transfer.ts';

const ON_PAGE = 'document' in globalThis;
/** A replay to a late `time` is cut into tasks of this length, so that its thread stays free. */
const REPLAY_SLICE_MS = ON_PAGE ? 12 : 100;

export interface Player {
  /** Later messages wait for a promise. */
  update(settings: Settings, visible: boolean): void | Promise<void>;
  setPicture(option: string, picture: Picture | undefined): void;
  /** Resolves when the canvas shows all that has been asked for so far. */
  settled(): Promise<void>;
  stats(): EngineStats | undefined;
  snapshot(request: SnapshotRequest): Promise<Blob>;
  /** Goes to the full rate at once, for a moment. */
  hurry(): void;
  /** Draws again, from new GPU objects. */
  heal(): void;
  halt(): void;
}

/** Wraps a callback, so that it does nothing after a stop, and a trap in it is reported. */
export type Guard = <Result>(
  action: (seconds: number) => Result,
) => (seconds?: number) => Result | undefined;

/** What a simulation's course depends on, apart from its seed and its box. */
function causes({ values, masked }: Settings): unknown {
  return [Object.values(values).filter((value) => !Array.isArray(value)), masked];
}

export function createPlayer(
  module: Module,
  surface: Surface,
  send: Receive,
  guard: Guard,
  allowance: Allowance | undefined,
): Player {
  let settings: Settings;
  /** The settings that the module holds, if they are known to be whole. */
  let transferred: Settings | undefined;
  let visible = false;
  let frames = 0;
  let sized = false;
  let stale = true;
  let drawing = false;
  /** Until it plays, a scene stays the exact moment of its options, and is replayed when they change. */
  let played = false;
  /** A page encodes a PNG only when it is idle, so the loop rests meanwhile. */
  let encodings = 0;
  let timer = 0;
  let waiting: (() => void)[] = [];

  const easel = createEasel(module, surface, send, allowance);
  const pacer = createPacer(surface, () => settings, guard(drawFrame), governed);

  function prepareToDraw(): void {
    frames++;
    if (!sized) easel.fit(settings, pacer.rung());
    sized = true;
  }

  function drawFrame(seconds: number): number {
    prepareToDraw();
    played = true;
    const pace = module.frame(seconds * settings.speed) * settings.speed;
    if (stale) finishSettling();
    return pace;
  }

  function governed(changed: boolean): void {
    if (SHADER) allowance!.review(easel.size, () => (sized = false));
    if (!changed) return;
    sized = false;
    runLoop();
  }

  function runLoop(): void {
    pacer.play(visible && !isStill(settings) && !(ON_PAGE && encodings));
  }

  function finishSettling(): void {
    stale = false;
    for (const resolve of waiting) resolve();
    waiting = [];
  }

  function settle(): void {
    timer = 0;
    if (surface.gl.isContextLost() || drawing) return;
    if (!module.catchUp(REPLAY_SLICE_MS)) {
      pacer.play(false);
      schedule();
    } else if (stale && (!frames || !visible || isStill(settings))) {
      // A running loop would draw the change itself, but the first frame does not wait for it.
      drawOnce();
    } else {
      runLoop();
    }
  }

  /** Changes that come while the GPU is at it are drawn together, afterwards. */
  function drawOnce(): void {
    pacer.play(false);
    prepareToDraw();
    module.draw(isStill(settings));
    stale = false;
    drawing = true;
    surface.whenDrawn(
      guard(() => {
        drawing = false;
        if (frames === 1) send(['drawn']);
        if (!stale) finishSettling();
        if (transferred) settle();
      }),
    );
  }

  function schedule(): void {
    timer ||= setTimeout(guard(settle));
  }

  function invalidate(): void {
    stale = true;
    sized = false;
    pacer.hurry();
    if (settings) schedule();
  }

  function seekTypicalMoment(): void {
    if (settings.time === undefined) module.seekTypicalMoment();
  }

  function settled(): Promise<void> {
    return new Promise((resolve) => (stale || drawing ? waiting.push(resolve) : resolve()));
  }

  return {
    update(next, nowVisible) {
      visible = nowVisible;
      if (!visible) pacer.play(false);
      if (transferred && !differ(next, settings)) {
        schedule();
        return;
      }
      const refusal = transferSettings(module, next, transferred);
      transferred = refusal ? undefined : next;
      if (refusal) {
        stale = true;
        pacer.play(false);
        send(['refused', ...refusal]);
        return;
      }
      const isAnotherRun = next.seed !== settings?.seed || next.seeks !== settings.seeks;
      if (isAnotherRun || (!played && differ(causes(next), causes(settings)))) {
        played = false;
        module.seek(next.time ?? 0);
        pacer.play(false);
      }
      settings = next;
      if (isStill(settings)) seekTypicalMoment();
      invalidate();
    },

    setPicture(option, picture) {
      module.bitmaps[option]?.close();
      transferPicture(module, option, picture);
      if (option === 'mask') easel.mask = picture;
      else if (transferred) module.apply();
      invalidate();
    },

    settled,

    stats() {
      if (!settings) return undefined;
      return {
        ...collect(module, module.reportStats),
        frames,
        width: easel.size[0],
        height: easel.size[1],
        quality: pacer.rung().quality,
        details: collect(module, module.reportDetails),
      } as EngineStats;
    },

    async snapshot(request) {
      await settled();
      if (!visible) {
        seekTypicalMoment();
        invalidate();
        await settled();
      }
      // The event that tells of a lost context may not have come yet.
      while (surface.gl.isContextLost()) {
        stale = true;
        await settled();
      }
      try {
        const png = easel.snapshot(request, settings.box);
        encodings++;
        runLoop();
        return png.finally(() => {
          encodings--;
          schedule();
        });
      } finally {
        sized = false;
        prepareToDraw();
        module.draw(isStill(settings));
      }
    },

    hurry: pacer.hurry,

    heal() {
      easel.heal();
      invalidate();
    },

    halt() {
      pacer.play(false);
      clearTimeout(timer);
      timer = 0;
      stale = true;
    },
  };
}
