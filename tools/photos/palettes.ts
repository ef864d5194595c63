// The colours that a scene is photographed in.
import { HSL_to_XYZ_D50, XYZ_D50_to_sRGB } from '@csstools/color-helpers';
import type { Rgba } from '../../web/engine/protocol.ts';
import { fromHex } from '../../web/palette/hex.ts';
import type { Scene } from '../../web/options/described.ts';

const RANDOM_PALETTES = 9;
/** How far each channel goes towards the next, or the one before. That turns a hue. */
const HUE_TURNS = [-0.6, -0.3, 0.3, 0.6];
/** Square roots of primes: their multiples fill the unit cube evenly, and alike at every run. */
const STRIDES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41].map(Math.sqrt);

/** What the scene's colour options come to, with a preset or none. */
export function ownColors(scene: Scene, preset: unknown, onLight: boolean): Rgba[] {
  const values = scene.presets.find(({ name }) => name === preset)?.values;
  return scene.options
    .filter(({ kind }) => kind === 'color')
    .map((option) =>
      fromHex(`${values?.[option.name] ?? ((onLight && option.onLight) || option.initial)}`),
    );
}

/**
 * Hues that can be told apart, and of which no two mix to white. They are light, since WebP keeps
 * only lightness sharp.
 */
export function keyColors(count: number): Rgba[] {
  return Array.from({ length: count }, (_, index) => {
    const hue = (50 + (360 * index) / Math.max(count, 3)) % 360;
    const [red, green, blue] = XYZ_D50_to_sRGB(HSL_to_XYZ_D50([hue, 100, 62]));
    return [red, green, blue, 1];
  });
}

/** The presets' colours, nearby hues, a spread of others, and the scene's own with each in turn left out. */
export function trialPalettes(scene: Scene, onLight: boolean): Rgba[][] {
  const own = ownColors(scene, undefined, onLight);
  const spread = Array.from({ length: RANDOM_PALETTES }, (_, turn) => {
    return own.map((_, index): Rgba => {
      const part = (channel: number) =>
        ((turn + 1) * STRIDES[(3 * index + channel) % STRIDES.length]!) % 1;
      return [part(0), part(1), part(2), 1];
    });
  });
  const presets = scene.presets.map(({ name }) => ownColors(scene, name, onLight));
  const turned = HUE_TURNS.map((turn) => {
    return own.map((color) => {
      const towards = (channel: number): number => color[(channel + 3 + Math.sign(turn)) % 3]!;
      return color.map((part, at) =>
        at < 3 ? part + (towards(at) - part) * Math.abs(turn) : part,
      ) as Rgba;
    });
  });
  return [
    ...presets,
    ...turned,
    ...spread,
    ...own.map((color, index) => own.with(index, color.with(3, 0) as Rgba)),
  ];
}
