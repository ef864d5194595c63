// Everything that is known about the scenes and their options: what cpp/describe prints, tidied.
import { commonOptions } from './common-options.ts';

function tidyOption(option) {
  const choices = option.choices?.split(/\s+/);
  let { initial } = option;
  if (option.kind === 'flag') initial = Boolean(initial);
  if (option.kind === 'choice' && initial !== 'auto') initial = choices[initial];
  return { ...option, ...(choices && { choices }), initial };
}

function tidyPreset(preset, scene, options) {
  const entries = preset.values
    .split(';')
    .filter((entry) => entry.trim())
    .map((entry) => {
      const [name, text] = entry.split(/:(.*)/).map((part) => part.trim());
      const kind = [...options, ...commonOptions].find((option) => option.name === name)?.kind;
      if (!kind) throw new Error(`the ${scene} preset ${preset.name} sets an unknown ${name}`);
      if (text === 'auto') return [name, text];
      if (kind === 'list') return [name, text === 'none' ? [] : text.split(/[\s,]+/)];
      return [name, ['number', 'integer', 'flag'].includes(kind) ? JSON.parse(text) : text];
    });
  return { ...preset, values: Object.fromEntries(entries) };
}

export function readCatalog(described) {
  const anyTime = commonOptions.find((option) => option.name === 'time').max;
  const scenes = JSON.parse(described).map(({ maxReplayTime, ...scene }) => {
    const options = scene.options.map(tidyOption);
    return {
      ...scene,
      threads: Boolean(scene.threads),
      maxTime: maxReplayTime || anyTime,
      options,
      presets: scene.presets.map((preset) => tidyPreset(preset, scene.name, options)),
    };
  });
  return { common: commonOptions, scenes };
}

/** What an option allows, in Markdown. */
export function allowedValues(option) {
  const code = (words) => words.map((word) => `\`${word}\``).join(', ');
  const auto = option.initial === 'auto' ? '`auto`, or ' : '';
  const number = (value) => value.toLocaleString('en-US');
  switch (option.kind) {
    case 'number':
    case 'integer':
      return `${auto}${number(option.min)} to ${number(option.max)} ${option.unit ?? ''}`.trim();
    case 'choice':
      return option.choices.length ? auto + code(option.choices) : "one of the scene's presets";
    case 'list':
      return `\`auto\`, \`none\`, or any of ${code(option.choices)}`;
    case 'text':
      return option.allowed;
    default:
      return {
        flag: '`true`, `false`',
        color: 'a CSS colour',
        image: 'a URL',
        font: 'a CSS font family',
        selector: 'a CSS selector',
      }[option.kind];
  }
}

/** An option's default, in Markdown. Empty if it has none. */
export function defaultValue({ initial, onLight }) {
  if (initial === undefined || initial === '') return '';
  return onLight && onLight !== initial
    ? `\`${initial}\`; \`${onLight}\` on light`
    : `\`${initial}\``;
}
