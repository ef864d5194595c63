// Decides when the scene is drawn, and at what quality: as a loop, as a still, or not at all.
import type { Allowance } from './allowance.ts';
import { createCover, type SoftModule } from './cover.ts';
import { FRESH, govern, LADDER, type Rung } from './governor.ts';
import { createLoop } from './loop.ts';
import { collect, type Module } from './module.ts';
import type { EngineStats, Picture, Receive, Settings, Size, SnapshotRequest } from './protocol.ts';
import type { Surface } from './surface.ts';
import { differ, transferPicture, transferSettings } from './transfer.ts';

/** Without a GPU, every frame costs the processor, and so the battery. */
const SOFTWARE_FPS = 30;
/** No scene's pace takes it below this. */
const SLOWEST_FPS = 10;
/** After input the rate is full for this long. The scene's pace tells of what goes on longer. */
const HURRY_SECONDS = 0.5;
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
export type Guard = (action: (seconds: number) => void) => (seconds?: number) => void;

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
  let mask: Picture | undefined;
  let governor = FRESH;
  let pace = Infinity;
  let hurrySeconds = 0;
  /** How long a software GPU took over the last few frames that were timed. */
  let softwareMs = [0, 0, 0];
  let frames = 0;
  let size: Size = [0, 0];
  let sized = false;
  let stale = true;
  let drawing = false;
  /** Until it plays, a scene stays the exact moment of its options, and is replayed when they change. */
  let played = false;
  /** A page encodes a PNG only when it is idle, so the loop rests meanwhile. */
  let encodings = 0;
  let timer = 0;
  let waiting: (() => void)[] = [];

  const cover = SOFT && createCover(module as SoftModule, surface, send);
  const isStill = (): boolean => settings.paused || !settings.speed;
  const isGoverned = (): boolean => settings.quality === 'auto' && !isStill();

  function rung(): Rung {
    if (isGoverned()) return LADDER[governor.rung]!;
    const quality = settings.quality === 'auto' ? 1 : settings.quality;
    const pixelRatio = (settings.pixels[0] / settings.box[0]) * Math.sqrt(quality);
    return { quality, fps: Infinity, pixelRatio, megapixels: Infinity, detail: quality };
  }

  function maxFps(): number {
    return Math.min(settings.maxFps, isGoverned() && surface.software ? SOFTWARE_FPS : Infinity);
  }

  /** Resizing blanks the canvas, so it waits for the task that draws. */
  function prepareToDraw(): void {
    frames++;
    if (sized) return;
    sized = true;
    const { pixelRatio, megapixels, detail } = rung();
    const [width, height] = settings.pixels;
    const byRatio = (pixelRatio * settings.box[0]) / width;
    const most = SHADER
      ? Math.min(megapixels * 1e6, allowance!.pixels(settings.quality, isStill()))
      : megapixels * 1e6;
    const byArea = Math.sqrt(most / (width * height));
    // Stretched by the browser, an effect's pattern would blur and beat.
    const scale = settings.effect ? 1 : Math.min(1, byRatio, byArea);
    size = [Math.round(width * scale) || 1, Math.round(height * scale) || 1];
    if (SOFT && cover) size = cover.fit(settings, mask, size, isStill(), detail);
    size = surface.resize(size);
    module.setSurface(...size, detail);
  }

  const loop = createLoop(
    guard((seconds) => {
      prepareToDraw();
      played = true;
      hurrySeconds -= seconds;
      pace = module.frame(seconds * settings.speed) * settings.speed;
      if (stale) finishSettling();
    }),
    () => (isGoverned() && hurrySeconds <= 0 ? Math.max(pace, SLOWEST_FPS) : Infinity),
    (measurement) => {
      if (!isGoverned()) return;
      // Answering the visitor may cost more, for as long as that lasts.
      if (surface.software && hurrySeconds <= 0) {
        measurement.busyMs += measurement.frames * Math.min(...softwareMs);
        timeSoftware();
      }
      if (SHADER) allowance!.review(size, () => (sized = false));
      const before = governor.rung;
      governor = govern(governor, measurement);
      if (governor.rung !== before) {
        sized = false;
        runLoop();
      }
    },
  );

  /** A software GPU's time is the processor's, so it counts towards the budget. */
  function timeSoftware(): void {
    const start = performance.now();
    surface.whenDrawn(() => (softwareMs = [...softwareMs.slice(1), performance.now() - start]));
  }

  function hurry(): void {
    hurrySeconds = HURRY_SECONDS;
  }

  function runLoop(): void {
    loop.run(visible && !isStill() && !(ON_PAGE && encodings) ? Math.min(rung().fps, maxFps()) : 0);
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
      loop.run(0);
      schedule();
    } else if (stale && (!frames || !visible || isStill())) {
      // A running loop would draw the change itself, but the first frame does not wait for it.
      drawOnce();
    } else {
      runLoop();
    }
  }

  /** Changes that come while the GPU is at it are drawn together, afterwards. */
  function drawOnce(): void {
    loop.run(0);
    prepareToDraw();
    module.draw(isStill());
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
    hurry();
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
      if (!visible) loop.run(0);
      if (transferred && !differ(next, settings)) {
        schedule();
        return;
      }
      const refusal = transferSettings(module, next, transferred);
      transferred = refusal ? undefined : next;
      if (refusal) {
        stale = true;
        loop.run(0);
        send(['refused', ...refusal]);
        return;
      }
      const isAnotherRun = next.seed !== settings?.seed || next.seeks !== settings.seeks;
      if (isAnotherRun || (!played && differ(causes(next), causes(settings)))) {
        played = false;
        module.seek(next.time ?? 0);
        loop.run(0);
      }
      settings = next;
      if (isStill()) seekTypicalMoment();
      invalidate();
    },

    setPicture(option, picture) {
      module.bitmaps[option]?.close();
      transferPicture(module, option, picture);
      if (option === 'mask') mask = picture;
      else if (transferred) module.apply();
      invalidate();
    },

    settled,

    stats() {
      if (!settings) return undefined;
      return {
        ...collect(module, module.reportStats),
        frames,
        width: size[0],
        height: size[1],
        quality: rung().quality,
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
        if (differ(surface.resize(request.pixels), request.pixels)) {
          throw new Error(`this device cannot draw ${request.pixels.join('x')} pixels`);
        }
        if (SOFT && cover) cover.lift(request.pixels, request.box);
        module.setSurface(...request.pixels, 1);
        transferPicture(module, 'mask', request.mask);
        if (differ(request.box, settings.box)) module.drawInBox(...request.box);
        else module.draw(true);
        encodings++;
        runLoop();
        return surface.toPng().finally(() => {
          encodings--;
          schedule();
        });
      } finally {
        transferPicture(module, 'mask', mask);
        request.mask?.bitmap.close();
        sized = false;
        prepareToDraw();
        module.draw(isStill());
      }
    },

    hurry,

    heal() {
      if (SOFT && cover) cover.expire();
      invalidate();
    },

    halt() {
      loop.run(0);
      clearTimeout(timer);
      timer = 0;
      stale = true;
    },
  };
}
