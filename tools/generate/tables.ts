// The loader's option tables, in the shape that web/options/spec.ts gives.

function specOf({ kind, initial, min, max, choices, onLight, pattern, allowed }) {
  const rest = [min, max, choices, onLight === initial ? undefined : onLight, pattern, allowed];
  const parts = [kind, initial, ...rest.filter((part) => part !== undefined)];
  return `[${parts.map((part) => JSON.stringify(part) ?? 'undefined').join(', ')}]`;
}

function specsOf(options) {
  return `{${options.map((option) => `${option.name}: ${specOf(option)}`).join(', ')}}`;
}

export function writeTables({ common, scenes }) {
  const perScene = ['preset', 'time', 'background'];
  const tables = scenes.map(
    ({ name, options, presets, background, maxTime, threads, maskTint }) => {
      const values = Object.fromEntries(presets.map((preset) => [preset.name, preset.values]));
      const rest = JSON.stringify({ presets: values, background, maxTime, threads, maskTint });
      return `  '${name}': {options: ${specsOf(options)}, ${rest.slice(1)},\n`;
    },
  );
  return `import type { SceneTable, Spec } from '../options/spec.ts';

export const COMMON: Record<string, Spec> = ${specsOf(common.filter(({ name }) => !perScene.includes(name)))};

export const SCENES: Record<string, SceneTable> = {
${tables.join('')}};
`;
}
