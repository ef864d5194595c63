// The text of `--help`.
import { HELP } from 'command-data';
import { findName, kebab } from '../options/names.ts';

const WIDTH = 100;
const NAME_WIDTH = 22;

type Row = [name: string, description: string];

const PAGE_ROWS: Row[] = [
  ['--scene', 'Which animation. Required.'],
  ['-o, --output', 'The file to write. Without it, the page is printed.'],
  ['--title', 'The heading. By default it suits a status code in --text, or else 404.'],
  ['--message', 'A sentence or two under the heading.'],
  ['--home', "Where the link leads. Default: /. With '' there is no link."],
  ['--home-label', 'The words on the link.'],
  ['--logo', 'An image file, shown at the top of the page as it is.'],
  ['--font-file', 'A WOFF2, WOFF, TTF or OTF file, for --text and the heading.'],
  ['--lang', 'The language of your words. Default: en.'],
  ['-h, --help', "This text. With --scene, it lists that scene's options."],
  ['-v, --version', 'The version of Backlit.'],
];

function section(heading: string, rows: Row[]): string {
  const line = new RegExp(`(?=\\S)(.{1,${WIDTH - NAME_WIDTH}}(?= |$)|\\S+)`, 'g');
  const lines = rows.map(([name, description]) => {
    const wrapped = description.match(line)!.join('\n'.padEnd(NAME_WIDTH + 1));
    return `  ${name} `.padEnd(NAME_WIDTH) + wrapped;
  });
  return [heading, ...lines].join('\n');
}

const asFlags = (rows: Row[]): Row[] => rows.map(([name, text]) => [`--${kebab(name)}`, text]);

export function helpText(typedScene = ''): string {
  const scene = findName(typedScene, Object.keys(HELP.scenes));
  const summaries = Object.entries(HELP.scenes).map(([name, { summary }]): Row => [name, summary]);
  return [
    'Usage: backlit page --scene <name> [options]',
    'Writes an error page as one HTML file that makes no requests, and tells the Content Security\n' +
      'Policy that it needs.',
    '  backlit page --scene anodize --text 404 -o 404.html',
    section('The page:', PAGE_ROWS),
    scene
      ? section(`Options of ${scene}:`, asFlags(HELP.scenes[scene]!.options))
      : section('Scenes:', summaries),
    section('Options of every scene:', asFlags(HELP.common)),
  ].join('\n\n');
}
