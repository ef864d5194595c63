// A scene's JavaScript file. The page imports it and calls `connect`, or starts it as a worker.
import createModule from 'scene-module';
import { messageOf } from '../common/errors.ts';
import { within } from '../common/time-limit.ts';
import { instantiate, type Module } from './module.ts';
import { createPlayer, type Guard, type Player } from './player.ts';
import type { Connect, ToEngine } from './protocol.ts';
import { createShaderHost, type ShaderHost, type ShaderModule } from './shader.ts';
import { openSurface, type Surface } from './surface.ts';

/** How long `stats` waits for a change to be drawn, before it tells how things stand. */
const STATS_PATIENCE_MS = 2500;

export const connect: Connect = (send) => {
  let surface: Surface | undefined;
  let module: Module | undefined;
  let player: Player | undefined;
  let shader: ShaderHost | undefined;
  let stopped = false;
  /** Messages are handled in order, and those after `start` wait for the module. */
  let queue: Promise<unknown> = Promise.resolve();

  function fail(error: unknown): void {
    player?.halt();
    if (!stopped) send(['failed', messageOf(error)]);
    stopped = true;
  }

  const guard: Guard =
    (action) =>
    (seconds = 0) => {
      try {
        if (!stopped) return action(seconds);
      } catch (error) {
        fail(error);
      }
      return undefined;
    };

  async function handle(message: ToEngine): Promise<void> {
    if (message[0] === 'start') {
      const [, canvas, compiled, threads] = message;
      surface = openSurface(canvas, {
        lost() {
          player?.halt();
          module?.dropGraphics();
          if (SHADER) shader?.lost();
        },
        restored: () => player?.heal(),
        gone: () => fail('the WebGL context was lost, and the browser did not give it back'),
      });
      module = await instantiate(createModule, compiled, surface.gl, threads);
      module.start(threads);
      if (SHADER) shader = createShaderHost(module as ShaderModule, surface, send, fail);
      player = createPlayer(module, surface, send, guard, SHADER ? shader!.allowance : undefined);
      if (SHADER) player = shader!.around(player);
    }
    if (!module || !player) return;
    if (SHADER && message[0] === 'shader') return shader!.load(message[1], message[2]);
    const { settled, stats, snapshot } = player;

    switch (message[0]) {
      case 'settings':
        return player.update(message[1], message[2]);
      case 'picture':
        return player.setPicture(message[1], message[2]);
      case 'point':
        player.hurry();
        return module.point(message[1], message[2], message[3], message[4]);
      case 'scroll':
        return module.scroll(message[1]);
      case 'stats':
        within(STATS_PATIENCE_MS, settled())
          .then(() => send(['reply', message[1], stats() ?? new Error('not started')]))
          .catch(fail);
        return;
      case 'snapshot':
        snapshot(message[2])
          .catch((error: Error) => new Error(error.message))
          .then((answer) => send(['reply', message[1], answer]));
    }
  }

  return (message) => {
    if (message[0] === 'stop') {
      player?.halt();
      if (!stopped) module?.dropGraphics();
      if (SHADER && !stopped) shader?.dropGraphics();
      stopped = true;
      surface?.close(message[1]);
    }
    queue = queue.then(() => (stopped ? undefined : handle(message))).catch(fail);
  };
};

// Emscripten starts this same file again for each pthread, and answers those messages itself.
if ('WorkerGlobalScope' in globalThis && !self.name.startsWith('em-pthread')) {
  const receive = connect((message, transfer = []) => postMessage(message, { transfer }));
  postMessage('running');
  onmessage = (event: MessageEvent<ToEngine>) => receive(event.data);
}
