// The static site for its tests: built once for the test file, and served under a sub-path.
import axe from 'axe-core';
import { build } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { root } from '../../tools/shell.ts';
import { appSettings, writeSite } from '../../tools/site/write.ts';
import { open } from './page.js';
import { serve } from '../../tools/browser/server.ts';

const SUB_PATH = '/some/where/';
const folder = mkdtempSync(join(tmpdir(), 'backlit-site-'));
export const siteFolder = join(folder, SUB_PATH);
await writeSite(siteFolder);

const server = await serve({ folder });
export const siteUrl = server.origin + SUB_PATH;
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Like `open`. The page also has `strays`: requests that were not found, or that left the site. */
export async function openSite(test, path, settings) {
  const page = await open(test, { head: '', body: '', ...settings });
  const strays = [];
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(siteUrl) && !/^(blob|data):/.test(url)) strays.push(url);
  });
  page.on('response', (response) => response.status() >= 400 && strays.push(response.url()));
  await page.goto(siteUrl + path);
  return Object.assign(page, { strays });
}

/** What axe-core finds, by rule and element. Frames are pages of their own, and are left out. */
export async function accessibilityFaults(page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(), 0`);
  const { violations } = await page.evaluate(async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    return window.axe.run({ iframes: false, resultTypes: ['violations'] });
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/** A script that may import the gallery's sources, by their paths from the root. */
export async function bundle(contents) {
  const stdin = { contents, resolveDir: root, loader: 'jsx' };
  const settings = { ...appSettings, splitting: false, jsx: 'automatic', write: false };
  return (await build({ ...settings, stdin })).outputFiles[0].text;
}
