// The library's option tables, in the shapes that web/options/spec.ts gives.
import { fromHex } from '../../web/palette/hex.ts';
import { adaptedPresets } from './adapted.ts';
import type { Catalog, Option, Scene } from '../../web/options/described.ts';
import { specOf } from './option.ts';

/** Their specs depend on the scene, and are made from its summary. */
const PER_SCENE = ['preset', 'time', 'background'];

/** Until the table comes, the scene's own background stands in for a preset's that is this near. */
const NEAR_BACKGROUND = 20 / 255;

function specsOf(options: Option[]): string {
  const entries = options.map((option) => {
    const parts = specOf(option).map((part) => JSON.stringify(part) ?? 'undefined');
    return `${option.name}: [${parts.join(', ')}]`;
  });
  return `{${entries.join(', ')}}`;
}

/** What the stage holds. */
export function writeCommon({ common }: Catalog): string {
  return `import type { Spec } from '../options/spec.ts';

export const COMMON: Record<string, Spec> = ${specsOf(common.filter(({ name }) => !PER_SCENE.includes(name)))};
`;
}

function isNear(color: string, other: string): boolean {
  return fromHex(color).every(
    (level, at) => Math.abs(level - fromHex(other)[at]!) <= NEAR_BACKGROUND,
  );
}

/** The first colour of a scene that fills its box. A sparse one is mostly its background. */
function glowOf({ maskTint, options }: Scene): string[] {
  const first = options.find(({ kind }) => kind === 'color');
  if (maskTint || !first) return [];
  const digits = fromHex(`${first.initial}`).map((level) => Math.round(level * 15).toString(16));
  return [`#${digits.slice(0, 3).join('')}`];
}

/** What the loader holds. */
export function writeSummaries({ scenes }: Catalog): string {
  const summaries = scenes.map((scene) => {
    const { name, background, presets, threads } = scene;
    const backgrounds = presets
      .filter(({ values }) => !values.background || !isNear(`${values.background}`, background))
      .map(({ name, values }) => [name, values.background ?? '']);
    return [name, [background, Object.fromEntries(backgrounds), +threads, ...glowOf(scene)]];
  });
  return `import type { SceneSummary } from '../options/spec.ts';

export const SCENES: Record<string, SceneSummary> = ${JSON.stringify(Object.fromEntries(summaries))};
`;
}

/** What travels with one scene. */
export function writeTable(scene: Scene): string {
  const { options, presets, maskTint, effectGain, ramp, maxTime } = scene;
  const colors = options.filter(({ kind }) => kind === 'color');
  const roles = colors.map(({ name, place, tone }) => `${name}: [${place}, ${tone}]`);
  const stops = [...'abcdefghijklmnopqrstuvwxyz']
    .slice(0, ramp.stops)
    .map((letter) => `ramp${letter}: [0, 0, 0, 0]`);
  const values = Object.fromEntries(presets.map((preset) => [preset.name, preset.values]));
  return `import type { SceneTable } from '../options/spec.ts';

export const table: SceneTable = {
  options: ${specsOf(options)},
  presets: ${JSON.stringify(values)},
  adapted: ${JSON.stringify(adaptedPresets(scene))},
  roles: {${roles}},
  ramp: {${stops}},
  addHues: ${JSON.stringify(options.filter((one) => one.addsHues).map((one) => one.name))},
  rampTone: ${ramp.tone},
  maskTint: ${maskTint},
  effectGain: ${effectGain},
  maxTime: ${maxTime},
};
`;
}

/** The options of all scenes. As an attribute, another scene's is a mistake and not another tool's. */
export function writeOptionNames({ scenes }: Catalog): string {
  const names = new Set(scenes.flatMap(({ options }) => options.map(({ name }) => name)));
  return `export const NAMES = ${JSON.stringify([...names])};\n`;
}

/** Every table, for the gallery and the command. */
export function writeAllTables({ scenes }: Catalog): string {
  const imports = scenes.map(({ name }, index) => {
    return `import { table as table${index} } from './${name}.options.ts';\n`;
  });
  const entries = scenes.map(({ name }, index) => `'${name}': table${index}`);
  return `${imports.join('')}\nexport const ALL_TABLES = { ${entries.join(', ')} };\n`;
}
