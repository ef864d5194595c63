// The page's end of a running scene: where it runs, and the questions that it has yet to answer.
import { within } from '../common/time-limit.ts';
import type { EngineStats, Post, SnapshotRequest, ToEngine } from '../engine/protocol.ts';

/** An engine that takes this long to answer has died or hung. */
const SILENCE_LIMIT_MS = 15000;

export type Renderer = 'pending' | 'worker' | 'page' | 'fallback' | 'destroyed';

export interface Runner {
  renderer: Renderer;
  /** Why the renderer is not a worker. */
  reason: string;
  /** The files are late, but not yet so late that the site is told. */
  patient?: boolean;
  post?: Post | undefined;
  /** The canvas, once it has a picture. */
  canvas?: HTMLCanvasElement | undefined;
  /** Gives up the present way of running. */
  giveUp?(reason: string): void;
  /** What waits for each reply, by its number. */
  questions: Map<number, (answer?: unknown) => void>;
  /** Each resolves with nothing if the engine goes away first. */
  ask<Answer>(message: (id: number) => ToEngine): Promise<Answer | undefined>;
  stats(): Promise<EngineStats | undefined>;
  snapshot(request: SnapshotRequest): Promise<Blob | Error | undefined>;
}

export function createRunner(reason: string): Runner {
  let lastId = 0;
  let snapshots = 0;

  function ask<Answer>(
    message: (id: number) => ToEngine,
    transfer?: Transferable[],
  ): Promise<Answer | undefined> {
    return new Promise((resolve) => {
      if (!runner.post) return resolve(undefined);
      runner.questions.set(++lastId, resolve as (answer?: unknown) => void);
      runner.post(message(lastId), transfer);
    });
  }

  const runner: Runner = {
    renderer: 'pending',
    reason,
    questions: new Map(),
    ask,
    async stats() {
      const { giveUp } = runner;
      const asked = ask<EngineStats | Error>((id) => ['stats', id]);
      const answer = await within(SILENCE_LIMIT_MS, asked, (): undefined => {
        if (!snapshots) giveUp!('it stopped answering');
      });
      return answer instanceof Error ? undefined : answer;
    },
    async snapshot(request) {
      snapshots++;
      const answer = await ask<Blob | Error>(
        (id) => ['snapshot', id, request],
        request.mask && [request.mask.bitmap],
      );
      snapshots--;
      return answer;
    },
  };
  return runner;
}
