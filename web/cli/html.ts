// Lays out the one file, and works out the Content Security Policy that it needs.
import { PARTS } from 'command-data';
import { createHash } from 'node:crypto';
import { EFFECTS } from '../effects/names.ts';
import { seriesFor } from '../fallback/album.ts';
import { needsFinish } from '../finish/wanted.ts';
import { ALBUMS } from '../generated/albums.ts';
import { type Choices, resolve, SCENES, tableOf } from '../options/catalog.ts';
import { kebab } from '../options/names.ts';
import type { Values } from '../options/spec.ts';
import { readPiece, readWasm } from './pieces.ts';
import { styleSheet } from './theme.ts';
import type { Wording } from './wording.ts';

export interface Page {
  html: string;
  policy: string;
}

const escape = (text: string): string => {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
};

const hashOf = (text: string): string => {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
};

function partsFor(scene: string, options: Values): string[] {
  const hasImage = Object.entries(tableOf(scene).options).some(([name, [kind]]) => {
    return kind === 'image' && options[name];
  });
  const needed: Record<string, unknown> = {
    mask: options.text,
    logo: options.mask,
    image: hasImage,
    finish: needsFinish({ options, table: tableOf(scene) }, true),
    heirs: false,
    names: false,
    transition: false,
    'own-canvas': false,
    palette: options.colors,
    readable: options.keepReadable !== 'none',
    ...Object.fromEntries(EFFECTS.map((name) => [name, options.effect === name])),
  };
  const parts = PARTS.filter((part) => !(part in needed) || needed[part]);
  // Every visitor downloads it and few see it, so one photo serves every screen and theme.
  const photo = !options.poster && seriesFor(ALBUMS[scene]!, options, false)[0]?.prints[0]?.file;
  return [...parts, `${scene}.options`, ...(photo ? [photo] : [])];
}

function content({ title, message, home, homeLabel }: Wording, options: Values): string {
  const { text, mask } = options;
  const tag = title || !text ? 'div' : 'h1';
  const letters = text ? `<span dir="auto">${escape(`${text}`)}</span>` : '';
  return [
    (text || mask) && `<${tag} id="figure">${letters}</${tag}>`,
    title && `<h1 class="title" dir="auto">${escape(title)}</h1>`,
    message && `<p dir="auto">${escape(message)}</p>`,
    home && `<a href="${escape(home)}" dir="auto">${escape(homeLabel)}</a>`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** The options as the loader's script tag takes them. */
function attributesOf(options: Values): string {
  const attribute = ([name, value]: [string, unknown]) =>
    `data-${kebab(name)}="${escape(`${value}`)}"`;
  return Object.entries(options).map(attribute).join(' ');
}

export function writePage(choices: Choices, wording: Wording): Page {
  const { scene } = choices;
  const options = resolve(choices);
  // The pthreads build would nearly double the file, for the few pages that can use it.
  const [, , hasThreads] = SCENES[scene]!;
  const threaded = hasThreads && Number(options.threads) > 1;
  const place =
    options.text || options.mask
      ? { mount: '#figure', keepReadable: 'none' }
      : { keepReadable: 'main' };
  const given = {
    scene,
    ...place,
    ...choices.given,
    background: 'var(--paper)',
    ...(!threaded && hasThreads && { threads: 1 }),
  };

  const style = styleSheet(choices);
  // This one script is the engine on the page's thread, and its text is the worker's source.
  const engine = readPiece(`${scene}.js`);
  const parts = partsFor(scene, { ...options, ...given });
  const loader = ['loader', ...parts].map((name) => readPiece(`${name}.js`)).join('\n');
  const data = (id: string, text: string) =>
    `<script id="${id}" type="text/plain">${text}</script>\n`;
  const wasm = (build: string) => data(`${build}.wasm`, readWasm(build).toString('base64'));
  const threads = threaded
    ? data(`${scene}.threads.js`, readPiece(`${scene}.threads.js`)) + wasm(`${scene}.threads`)
    : '';

  // The empty icon keeps the browser from asking for /favicon.ico.
  const html = `<!doctype html>
<html lang="${escape(wording.lang)}" class="plain">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${escape(wording.title || `${options.text || 'Error'}`)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<main>
${content(wording, options)}
</main>
${wasm(scene)}${threads}<script id="${scene}.js">${engine}</script>
<script ${attributesOf(given)}>${loader}</script>
</body>
</html>
`;
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(engine)} ${hashOf(loader)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'img-src data:',
  ];
  return { html, policy: policy.join('; ') };
}
