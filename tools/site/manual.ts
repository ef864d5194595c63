// Writes the README and docs/ as web pages, with the links between them kept.
import { build } from 'esbuild';
import { Marked, type Tokens } from 'marked';
import { cpSync, globSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { bundleSettings } from '../bundle.ts';
import { read } from '../files.ts';
import { root } from '../shell.ts';

const FRONT = 'README.md';
const GROUPS = { Manual: 'docs', Scenes: 'docs/scenes', Options: 'docs/options' };

interface Page {
  /** From the repository's root. */
  source: string;
  markdown: string;
  title: string;
}

/** Where a file of the repository is on the site, if it is there. */
function placeOf(source: string): string | undefined {
  if (source === FRONT) return 'docs/index.html';
  if (source === 'LICENSE') return 'backlit/LICENSES.txt';
  if (source.startsWith('examples/')) return `examples/${source.split('/')[1]}/`;
  if (!source.startsWith('docs/')) return undefined;
  return source.replace(/README\.md$/, 'index.md').replace(/\.md$/, '.html');
}

/** The relative URL of a place on the site, from a page. */
function wayTo(place: string, { source }: Page): string {
  return '../'.repeat(placeOf(source)!.split('/').length - 1) + place;
}

/** As GitHub makes them, since the docs are read there too. */
function anchorOf(heading: string): string {
  const kept = heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '');
  return kept.replaceAll(' ', '-');
}

function articleOf(page: Page): string {
  function urlOf(href: string): string | undefined {
    if (/^([a-z]+:|#)/.test(href)) return href;
    const [path, fragment = ''] = href.split(/(?=#)/);
    const place = placeOf(posix.join(posix.dirname(page.source), path!));
    return place && wayTo(place, page) + fragment;
  }
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = urlOf(token.href) ?? '';
    },
    renderer: {
      heading({ depth, text, tokens }: Tokens.Heading) {
        return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      // The sources are not on the site.
      link({ href, tokens }: Tokens.Link) {
        return href ? false : this.parser.parseInline(tokens);
      },
    },
  });
  // What scrolls sideways must be within the keyboard's reach.
  return marked
    .parse(page.markdown, { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

function contentsOf(pages: Page[], current: Page): string {
  function item(page: Page): string {
    const mark = page === current ? ' aria-current="page"' : '';
    const name = page.source === FRONT ? 'Start here' : page.title;
    return `<li><a href="${wayTo(placeOf(page.source)!, current)}"${mark}>${name}</a></li>`;
  }
  const groups = Object.entries(GROUPS).map(([name, folder]) => {
    const members = pages.filter(({ source }) => posix.dirname(placeOf(source)!) === folder);
    return `<h2>${name}</h2>\n<ul>${members.map(item).join('\n')}</ul>`;
  });
  return groups.join('\n');
}

function htmlOf(page: Page, pages: Page[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.source === FRONT ? '' : `${page.title} · `}Backlit manual</title>
<link rel="icon" href="${wayTo('icon.svg', page)}">
<link rel="stylesheet" href="${wayTo('docs/manual.css', page)}">
</head>
<body>
<header>
<a href="${wayTo('', page)}"><img src="${wayTo('icon.svg', page)}" alt="" width="22" height="22">Backlit</a>
<a href="#contents">Contents</a>
<a href="${wayTo('', page)}">Gallery</a>
</header>
<main>
${articleOf(page)}</main>
<nav id="contents" aria-label="Contents">
${contentsOf(pages, page)}
</nav>
</body>
</html>
`;
}

/** In the order of the README's last mention of each, which is its table of docs. */
function readPages(): Page[] {
  const front = read(FRONT);
  const rank = (source: string) => front.lastIndexOf(`(${source})`) + 1 || front.length;
  const sources = globSync('docs/**/*.md', { cwd: root }).sort();
  return [FRONT, ...sources.sort((first, second) => rank(first) - rank(second))].map((source) => {
    const markdown = read(source);
    return { source, markdown, title: markdown.match(/^# (.*)/m)![1]!.replaceAll('`', '') };
  });
}

/** `folder` is the site's. */
export async function writeManual(folder: string): Promise<void> {
  const pages = readPages();
  for (const page of pages) {
    const path = join(folder, placeOf(page.source)!);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, htmlOf(page, pages));
  }
  cpSync(join(root, 'docs/pictures'), join(folder, 'docs/pictures'), { recursive: true });
  await build({
    ...bundleSettings,
    entryPoints: ['tools/site/manual.css'],
    outdir: join(folder, 'docs'),
    loader: { '.woff2': 'file' },
    // The same files as the gallery's, which a reader is likely to have already.
    assetNames: '../gallery/[name]-[hash]',
    target: ['es2022', 'safari16.4'],
  });
}
