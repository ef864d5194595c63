// The constellation as the subject of tests that are about the loader and the engine.
import assert from 'node:assert/strict';
import { until } from './page.js';

export const NIGHT = [5, 7, 15];
export const SKY = { scene: 'constellation', seed: 'test', controls: false };
export const STILL_SKY = { ...SKY, paused: true, time: 2 };

const isStarry = (lit) => lit > 0.003 && lit < 0.4;

/** The picture, or a region of it, is mostly the backdrop, with stars on it. */
export function assertSky(picture, region, backdrop = NIGHT) {
  const lit = picture.shareUnlike(backdrop, region);
  assert.ok(isStarry(lit), `${(100 * lit).toFixed(2)}% of the pixels are lit`);
}

/** Waits until the page's picture is such a one. */
export function skyShows(page, region, backdrop = NIGHT) {
  const lit = async () => (await page.picture()).shareUnlike(backdrop, region);
  return until(async () => isStarry(await lit()), 'the sky');
}
