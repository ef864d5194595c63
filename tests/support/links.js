// Opens share links in the gallery, and reads what a visitor would get from each.
import { until } from './page.js';

const SIZE = { width: 240, height: 160 };
const CELL = 40;

export const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.split('#')[1]));

/**
 * An init script. The stage's background goes in a box of one size, whatever the gallery's layout,
 * and stands still: at one second, unless the link says when.
 */
export const holdStage = `(${({ width, height }) => {
  let library;
  function mount(host, options) {
    if (!host.matches('.stage')) return library.mount(host, options);
    const box = document.documentElement.appendChild(document.createElement('div'));
    box.style.cssText = `position:fixed;top:0;left:0;width:${width}px;height:${height}px`;
    const held = { time: 1, quality: 1, ...options, paused: true, keepReadable: 'none' };
    return (window.background = library.mount(box, held));
  }
  Object.defineProperty(window, 'Backlit', {
    get: () => ({ ...library, mount }),
    set(to) {
      library = to;
    },
  });
}})(${JSON.stringify(SIZE)})`;

/** The mean red, green and blue of each cell of a coarse grid. */
function cellsOf(picture) {
  const cells = [];
  for (let y = 0; y < picture.height; y += CELL) {
    for (let x = 0; x < picture.width; x += CELL) {
      const mean = (channel) => {
        return picture.mean((pixel) => pixel[channel], { x, y, width: CELL, height: CELL });
      };
      cells.push(Math.round(mean(0)), Math.round(mean(1)), Math.round(mean(2)));
    }
  }
  return cells;
}

/** Gives every option's value as the gallery then writes it, the state's hash, and the colours. */
export async function openLink(page, link) {
  await until(() => page.evaluate(() => 'background' in window));
  await page.evaluate((link) => {
    delete window.background;
    // The gallery drops the spare "&" when it writes the link back.
    location.hash = `${link}&`;
  }, link);
  await page.waitForFunction(() => window.background && !location.hash.endsWith('&'));
  await page.evaluate(() => background.ready);
  return {
    values: fieldsOf(page.url()),
    hash: (await page.stats()).hash,
    cells: cellsOf(await page.snapshot(SIZE)),
  };
}
