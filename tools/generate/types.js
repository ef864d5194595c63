// The TypeScript types of the options: one interface a scene, with a description on each option.
import { allowedValues, defaultValue } from './catalog.js';

const union = (words) => words.map((word) => `'${word}'`).join(' | ');
const typeName = (scene) =>
  `${scene.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())}Options`;

function typeOf({ name, kind, choices, initial }) {
  const auto = initial === 'auto' ? " | 'auto'" : '';
  if (kind === 'number' || kind === 'integer') return `number${auto}`;
  if (kind === 'flag') return 'boolean';
  if (kind === 'choice') return union(choices) + auto;
  if (kind === 'list')
    return `readonly (${union(choices)})[] | ${union([...choices, 'none'])}${auto}`;
  if (kind === 'image') return 'string | URL';
  return name === 'seed' || name === 'text' ? 'string | number' : 'string';
}

function member(option) {
  const initial = defaultValue(option) && ` Default: ${defaultValue(option)}.`;
  const about = `${option.about} Takes ${allowedValues(option)}.${initial}`;
  return `  /** ${about} */\n  ${option.name}?: ${typeOf(option)} | null | undefined;\n`;
}

export function writeTypes({ common, scenes }) {
  const preset = common.find((option) => option.name === 'preset');
  const interfaces = scenes.map(({ name, summary, options, presets }) => {
    const own = [{ ...preset, choices: presets.map((each) => each.name) }, ...options];
    return `/** ${summary} */
export interface ${typeName(name)} extends CommonOptions {
${own.map(member).join('')}}
`;
  });
  const shared = common.filter((option) => option !== preset);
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
export type Changes<Scene extends SceneName = SceneName> = { scene?: Scene } & NoInfer<SceneOptions[Scene]>;
`;
}
