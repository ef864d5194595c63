// The option reference in docs/: one page for the common options, and one a scene.
import type { Catalog, Option, Preset, Scene } from '../../web/options/described.ts';
import { allowedValues, defaultValue } from './option.ts';

const NOTICE = '<!-- Made by `npm run build` from the option tables. Edit those, not this. -->';

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('');
}

function optionTable(options: Option[]): string {
  return table(
    ['Option', 'Takes', 'Default', 'Effect'],
    options.map((one) => [`\`${one.name}\``, allowedValues(one), defaultValue(one), one.about]),
  );
}

function scenePage({
  name,
  summary,
  background,
  maxTime,
  threads,
  options,
  presets,
}: Scene): string {
  const settings = ({ values }: Preset) => {
    return Object.entries(values)
      .map(([option, value]) => `\`${option}: ${String(value) || 'none'}\``)
      .join(', ');
  };
  const presetRows = presets.map((one) => [`\`${one.name}\``, one.about, settings(one)]);
  return `${NOTICE}

# Options of ${name}

${summary} It also takes the [common options](README.md). Its default \`background\` is \`${background}\`, and \`time\` goes up to ${maxTime.toLocaleString('en-US')} seconds. It runs on ${threads ? 'several threads where the page allows them' : 'one thread'}.

${optionTable(options)}
## Presets

${table(['Preset', 'Look', 'Sets'], presetRows)}`;
}

/** Returns the text of each page by its file name. */
export function writeReference({ common, scenes }: Catalog): Record<string, string> {
  const sceneRows = scenes.map(({ name, summary }) => [`[\`${name}\`](${name}.md)`, summary]);
  const index = `${NOTICE}

# Options

Options are camelCase in JavaScript and kebab case as attributes: \`maxFps\` is \`max-fps\` on the element and \`data-max-fps\` on the script tag. \`scene\` is required, and each scene has options of its own.

${table(['Scene', 'Shows'], sceneRows)}
## Common options

${optionTable(common)}`;
  const pages = scenes.map((scene) => [`${scene.name}.md`, scenePage(scene)]);
  return { 'README.md': index, ...Object.fromEntries(pages) };
}
