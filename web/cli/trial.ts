// Gives the options to the scene's own wasm, which may refuse a combination of them. It draws nothing.
import { MODULES } from 'command-data';
import { instantiate } from '../engine/module.ts';
import type { Settings } from '../engine/protocol.ts';
import { transferSettings } from '../engine/transfer.ts';
import type { Choices } from '../options/catalog.ts';
import { resolveFor } from '../page/colors.ts';
import { wasmOf } from '../page/pieces.ts';
import { refuse } from '../page/refused.ts';
import { readBuilt } from './pieces.ts';

/** Without a `seed` each visitor gets another, and a limit may depend on it. */
const SAMPLE_SEEDS = ['1', '2', '3', '4', '5', '6'];

export async function tryScene(choices: Choices): Promise<void> {
  const { default: createModule } = await MODULES[choices.scene]!();
  const compiled = await WebAssembly.compile(await wasmOf(readBuilt, choices.scene));
  const module = await instantiate(createModule, compiled, {} as WebGL2RenderingContext, 1);
  const { options, values, background, backdrop, onLight } = resolveFor(choices, 'dark');
  const masked = Boolean(options.text || options.mask);

  for (const seed of options.seed ? [options.seed] : SAMPLE_SEEDS) {
    const settings = {
      values,
      seed,
      box: [1280, 720],
      masked,
      background,
      backdrop,
      onLight,
      zones: [],
    };
    const [name, reason] =
      transferSettings(module, settings as unknown as Settings, undefined) ?? [];
    if (name) refuse(name, options[name], reason!);
  }
}
