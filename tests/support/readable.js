// Measures how readable a page's text is over its background.
import { contrast } from './picture.js';

/** Runs in the page. */
export function boundsOfText(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getBoundingClientRect().toJSON();
}

function lowest(picture, region, measure) {
  let worst = Infinity;
  picture.mean((...pixel) => (worst = Math.min(worst, measure(...pixel))), region);
  if (worst === Infinity) throw new Error('there is no text in view');
  return worst;
}

/** The lowest contrast that an element's `color` has with any pixel of the scene behind it. */
export async function worstContrast(page, selector) {
  const color = await page.$eval(selector, (element) => getComputedStyle(element).color);
  const text = color.match(/\d+/g).map(Number);
  const region = await page.$eval(selector, boundsOfText);
  return lowest(await page.snapshot(), region, (pixel) => contrast(pixel, text));
}

/**
 * The same as a visitor sees it, for text of solid blocks: between screenshots with the text and
 * without. It is hidden by an animation, which the library cannot notice.
 */
export async function seenContrast(page, selector) {
  const { x, y, width, height } = await page.$eval(selector, boundsOfText);
  const inked = await page.picture({ animations: 'allow' });
  await page.$eval(
    selector,
    (text) => void (window.hiding = text.animate({ opacity: 0 }, { fill: 'forwards' })),
  );
  const bare = await page.picture({ animations: 'allow' });
  await page.evaluate(() => window.hiding.cancel());
  // One column in the middle of each block, since a seam can show between two.
  const block = width / 12;
  const inside = { x, y: y + 4, width, height: height - 8 };
  return lowest(bare, inside, (pixel, column, row) => {
    const isMiddle = Math.abs(((column - x) % block) - block / 2) < block / 4;
    return isMiddle ? contrast(pixel, inked.at(column, row)) : Infinity;
  });
}
