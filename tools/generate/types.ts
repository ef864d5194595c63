// The TypeScript types of the options: one interface a scene, with a description on each option.
import type { Catalog, Option } from '../../web/options/described.ts';
import { allowedValues, defaultValue } from './option.ts';

interface Split {
  shared: Option[];
  scenes: { name: string; summary: string; own: Option[] }[];
}

const union = (words: string[]) => words.map((word) => `'${word}'`).join(' | ');
const typeName = (scene: string) =>
  `${scene.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())}Options`;

function typeOf({ name, kind, choices = [], initial, type }: Option): string {
  if (type) return type;
  const auto = initial === 'auto' ? " | 'auto'" : '';
  if (kind === 'number' || kind === 'integer') return `number${auto}`;
  if (kind === 'flag') return 'boolean';
  if (kind === 'choice') return union(choices) + auto;
  if (kind === 'list')
    return `readonly (${union(choices)})[] | ${union([...choices, 'none'])}${auto}`;
  if (kind === 'selector') return 'string | boolean';
  if (kind === 'colors') return 'readonly string[] | string';
  if (kind === 'image') return 'string | URL';
  return name === 'seed' || name === 'text' ? 'string | number' : 'string';
}

/** What an option does and takes, in Markdown. */
export function descriptionOf(option: Option): string {
  const initial = defaultValue(option) && ` Default: ${defaultValue(option)}.`;
  return `${option.about} Takes ${allowedValues(option)}.${initial}`;
}

/** The options that are the same for every scene, and each scene with the options that are not. */
export function splitOptions({ common, scenes }: Catalog): Split {
  const preset = common.find((option) => option.name === 'preset')!;
  return {
    shared: common.filter((option) => option !== preset),
    scenes: scenes.map(({ name, summary, options, presets }) => {
      const choices = presets.map((each) => each.name);
      return { name, summary, own: [{ ...preset, choices }, ...options] };
    }),
  };
}

function member(option: Option): string {
  return `  /** ${descriptionOf(option)} */\n  ${option.name}?: ${typeOf(option)} | null | undefined;\n`;
}

export function writeTypes(catalog: Catalog): string {
  const { shared, scenes } = splitOptions(catalog);
  const interfaces = scenes.map(({ name, summary, own }) => {
    return `/** ${summary} */
export interface ${typeName(name)} extends CommonOptions {
${own.map(member).join('')}}
`;
  });
  return `/** The options that every scene takes. */
export interface CommonOptions {
${shared.map(member).join('')}}

${interfaces.join('\n')}
export interface SceneOptions {
${scenes.map(({ name }) => `  '${name}': ${typeName(name)};\n`).join('')}}

export type SceneName = keyof SceneOptions;

/** A scene, and its options. */
export type Options<Scene extends SceneName = SceneName> = {
  [Name in Scene]: { /** Which animation. */ scene: Name } & SceneOptions[Name];
}[Scene];

/** Options to change, and perhaps the scene. */
export type Changes<Scene extends SceneName = SceneName> = {
  [Name in Scene]: { /** Another animation. */ scene?: Name } & SceneOptions[Name];
}[Scene];
`;
}
