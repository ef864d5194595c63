// Measures how readable a page's text is over its background.
import { contrast } from './picture.js';

/** The lowest contrast that an element's text has with any pixel of the scene behind it. */
export async function worstContrast(page, selector) {
  const [region, color] = await page.$eval(selector, (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return [range.getBoundingClientRect().toJSON(), getComputedStyle(element).color];
  });
  let worst = Infinity;
  const text = color.match(/\d+/g).map(Number);
  (await page.snapshot()).mean((pixel) => (worst = Math.min(worst, contrast(pixel, text))), region);
  if (worst === Infinity) throw new Error(`${selector} has no text in view`);
  return worst;
}
