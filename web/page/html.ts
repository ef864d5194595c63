// Lays out the one file, and works out the Content Security Policy that it needs.
import { type Choices, resolve, SCENES } from '../options/catalog.ts';
import { kebab } from '../options/names.ts';
import type { Values } from '../options/spec.ts';
import { toBase64 } from '../common/bytes.ts';
import { contentOf, escape } from './content.ts';
import { loaderFor, pieceOf, type Read, wasmOf } from './pieces.ts';
import { familiesOf, styleSheet } from './theme.ts';
import type { Wording } from './wording.ts';

export interface Order {
  choices: Choices;
  wording: Wording;
  /** Each is a data: URL. */
  logo?: string;
  fontFile?: string;
}

export interface Page {
  html: string;
  /** In a browser, only a secure page can work this out. */
  policy(): Promise<string>;
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return `'sha256-${toBase64(new Uint8Array(digest))}'`;
}

/** The options as the loader's script tag takes them. It finds the mask in the figure. */
function attributesOf(options: Values): string {
  return Object.entries(options)
    .filter(([name]) => name !== 'mask')
    .map(([name, value]) => `data-${kebab(name)}="${escape(`${value}`)}"`)
    .join(' ');
}

export async function writePage(order: Order, read: Read): Promise<Page> {
  const { choices, wording, logo, fontFile } = order;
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
    ...(fontFile && { font: familiesOf(options, fontFile) }),
    background: 'var(--paper)',
    ...(!threaded && hasThreads && { threads: 1 }),
  };

  const style = styleSheet(choices, await pieceOf(read, 'page.css'), fontFile);
  // This one script is the engine on the page's thread, and its text is the worker's source.
  const engine = await pieceOf(read, `${scene}.js`);
  const loader = await loaderFor(read, scene, { ...options, ...given });
  const data = (id: string, text: string) =>
    `<script id="${id}" type="text/plain">${text}</script>\n`;
  const wasm = async (build: string) => data(`${build}.wasm`, toBase64(await wasmOf(read, build)));
  const threads = threaded
    ? data(`${scene}.threads.js`, await pieceOf(read, `${scene}.threads.js`)) +
      (await wasm(`${scene}.threads`))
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
${contentOf(wording, options, logo)}
</main>
${await wasm(scene)}${threads}<script id="${scene}.js">${engine}</script>
<script ${attributesOf(given)}>${loader}</script>
</body>
</html>
`;
  const policy = async () =>
    [
      "default-src 'none'",
      `script-src ${await hashOf(engine)} ${await hashOf(loader)} 'wasm-unsafe-eval'`,
      `style-src ${await hashOf(style)}`,
      'worker-src blob:',
      'img-src data:',
      ...(fontFile ? ['font-src data:'] : []),
    ].join('; ');
  return { html, policy };
}
