// A preset's colours for the kind of backdrop that it was not made for.
import { isLight } from '../../web/options/color.ts';
import type { SceneTable } from '../../web/options/spec.ts';
import { fromLab, toLab } from '../../web/palette/oklab.ts';
import { suit } from '../../web/palette/suit.ts';
import { fromHex, toHex } from '../../web/palette/hex.ts';
import type { Scene } from '../../web/options/described.ts';

export function adaptedPresets({ presets, options, background }: Scene): SceneTable['adapted'] {
  const adapted: SceneTable['adapted'] = [{}, {}];
  for (const { name, values } of presets) {
    const toLight = !isLight(fromHex(`${values.background ?? background}`));
    const backdrop = toLab(fromHex(toLight ? '#fff' : background));
    const colors = options
      .filter((option) => option.kind === 'color' && option.name in values)
      .map((option) => {
        const color = toLab(fromHex(`${values[option.name]}`));
        return [option.name, toHex(fromLab(suit(color, option.tone!, backdrop, toLight)))];
      });
    if (colors.length) adapted[toLight ? 1 : 0][name] = Object.fromEntries(colors);
  }
  return adapted;
}
