// Everything that is known about the scenes and their options: what cpp/describe prints, tidied.
import type { Catalog, Option, Preset, Ramp, Scene } from '../../web/options/described.ts';
import { parse } from '../../web/options/parse.ts';
import { commonOptions } from './common-options.ts';
import { specOf } from './option.ts';

type PrintedOption = Omit<Option, 'choices'> & { choices?: string };
type PrintedPreset = Omit<Preset, 'values'> & { values: string };
type PrintedScene = Omit<Scene, 'maxTime' | 'options' | 'presets' | 'ramp'> & {
  maxReplayTime: number;
  options: (PrintedOption | (Ramp & { kind: 'ramp' }))[];
  presets: PrintedPreset[];
};

function tidyOption(option: PrintedOption): Option {
  const choices = option.choices?.split(/\s+/);
  let { initial } = option;
  if (option.kind === 'flag') initial = Boolean(initial);
  if (option.kind === 'choice' && initial !== 'auto') initial = choices![initial as number];
  return { ...option, choices, initial };
}

/** A preset's values are read by the same rules as a site's. */
function tidyPreset(preset: PrintedPreset, scene: string, options: Option[]): Preset {
  const entries = preset.values.matchAll(/(\w+):([^;]*)/g).map(([, name, text]) => {
    const option = [...options, ...commonOptions].find((option) => option.name === name);
    const result = option ? parse(name!, specOf(option), text) : 'an option of the scene';
    if (typeof result !== 'string') return [name, result[0]];
    throw new Error(`in the ${scene} preset ${preset.name}, ${name} must be ${result}`);
  });
  return { ...preset, values: Object.fromEntries(entries) };
}

export function readCatalog(described: string): Catalog {
  const anyTime = commonOptions.find((option) => option.name === 'time')!.max!;
  const scenes = (JSON.parse(described) as PrintedScene[]).map(({ maxReplayTime, ...scene }) => {
    const options = scene.options.filter((option) => option.kind !== 'ramp').map(tidyOption);
    return {
      ...scene,
      threads: Boolean(scene.threads),
      maxTime: maxReplayTime || anyTime,
      options,
      ramp: scene.options.find((option) => option.kind === 'ramp') ?? { stops: 0, tone: 0 },
      presets: scene.presets.map((preset) => tidyPreset(preset, scene.name, options)),
    };
  });
  return { common: commonOptions, scenes };
}
