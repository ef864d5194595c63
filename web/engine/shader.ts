// Takes a site's shader from its source to the screen. The last good one plays on until the next has
// compiled, has its values from the page, and has been timed.
import { type Allowance, createAllowance, type TrialModule } from './allowance.ts';
import type { Player } from './player.ts';
import type { Receive, ShaderError, ShaderRequest } from './protocol.ts';
import { type Reading, type ReadingModule, readShader } from './shader-reading.ts';
import { REVISION } from './shader-slots.ts';
import type { Surface } from './surface.ts';
import { transferSettings } from './transfer.ts';

export interface ShaderModule extends ReadingModule, TrialModule {
  showShader(): void;
  dropShaderGraphics(): void;
}

export interface ShaderHost {
  allowance: Allowance;
  /** Replies with a `ShaderAnswer`. The page asks for one at a time. */
  load(id: number, request: ShaderRequest): void;
  /** The same player, which takes up a new shader when its values come. */
  around(player: Player): Player;
  /** The context is lost. */
  lost(): void;
  dropGraphics(): void;
}

export function createShaderHost(
  module: ShaderModule,
  surface: Surface,
  send: Receive,
  fail: (reason: unknown) => void,
): ShaderHost {
  const allowance = createAllowance(module, surface);
  let shown: Reading | undefined;
  let next: [revision: number, reading: Reading] | undefined;
  let error: ShaderError | undefined;
  let isBusy = false;
  let losses = 0;

  async function load(id: number, request: ShaderRequest): Promise<void> {
    // A shader that hangs or crashes a worker must not be tried on the page's thread.
    send(['committed']);
    [next, isBusy] = [undefined, true];
    const reading = await readShader(module, request);
    isBusy = false;
    // The fault is the newest source's, even when the page then asks for an older one.
    if (reading.error || shown || !request.isLast) error = reading.error;
    if (!reading.error) next = [request.revision, reading];
    else if (request.isLast) return fail(reading.refusal);
    send(['reply', id, reading]);
  }

  return {
    allowance,
    load: (id, request) => void load(id, request).catch(fail),
    dropGraphics: module.dropShaderGraphics,

    lost() {
      module.dropShaderGraphics();
      if (++losses > 1 || isBusy) fail('the shader made the browser drop its WebGL context');
    },

    around: (player) => ({
      ...player,
      async update(settings, visible) {
        if (next && settings.values[REVISION] === next[0]) {
          [[, shown], next, isBusy, losses] = [next, undefined, true, 0];
          player.halt();
          module.showShader();
          transferSettings(module, settings, undefined);
          await allowance.find(settings, shown.hasState!);
          isBusy = false;
        }
        if (shown) player.update(settings, visible);
      },

      stats() {
        const stats = player.stats();
        const uniforms = shown?.uniforms
          .filter(({ kind }) => kind)
          .map(({ name, ...facts }) => [name, JSON.stringify(facts)]);
        if (stats)
          stats.details = {
            ...stats.details,
            uniforms: Object.fromEntries(uniforms!),
            ...(error && { error }),
          };
        return stats;
      },
    }),
  };
}
