// sRGB to and from Björn Ottosson's OKLab, where every blend and change of lightness is made.
import type { Rgba } from '../engine/protocol.ts';

/** Lightness from 0 to 1, the two axes of hue, and alpha. */
export type Lab = Rgba;

type Rows = [number, number, number][];
const times = (rows: Rows, [x, y, z]: number[]): number[] =>
  rows.map(([first, second, third]) => first * x! + second * y! + third * z!);

export function toLab(color: Rgba): Lab {
  const light = color.map((part) => (part > 0.04 ? ((part + 0.055) / 1.055) ** 2.4 : part / 12.92));
  const cones = times(
    [
      [0.4122, 0.5363, 0.0515],
      [0.2119, 0.6807, 0.1074],
      [0.0883, 0.2817, 0.63],
    ],
    light,
  );
  const lab = times(
    [
      [0.2105, 0.7936, -0.0041],
      [1.978, -2.4286, 0.4506],
      [0.0259, 0.7828, -0.8087],
    ],
    cones.map(Math.cbrt),
  );
  return [...lab, color[3]] as Lab;
}

/** Outside sRGB, a colour keeps its hue and its lightness, and gives up chroma. */
export function fromLab([lightness, a, b, alpha]: Lab): Rgba {
  const cones = times(
    [
      [1, 0.3963, 0.2158],
      [1, -0.1056, -0.0639],
      [1, -0.0895, -1.2915],
    ],
    [lightness, a, b],
  );
  const light = times(
    [
      [4.0767, -3.3077, 0.231],
      [-1.2684, 2.6097, -0.3413],
      [-0.0042, -0.7034, 1.7076],
    ],
    cones.map((cone) => cone ** 3),
  );
  if (light.some((part) => part < -0.001 || part > 1.001)) {
    return fromLab([lightness, a * 0.96, b * 0.96, alpha]);
  }
  const levels = light.map((part) =>
    part > 0.003 ? 1.055 * Math.min(part, 1) ** (1 / 2.4) - 0.055 : Math.max(part, 0) * 12.92,
  );
  return [...levels, alpha] as Rgba;
}

const chromaOf = ([, a, b]: Lab): number => Math.hypot(a, b);

/** Opposite hues meet in a grey, which is lifted to a pearl by the chroma that it lost. */
export function blend(first: Lab, second: Lab, share: number): Lab {
  const mixed = first.map((part, at) => part + (second[at]! - part) * share) as Lab;
  const lost = chromaOf(first) * (1 - share) + chromaOf(second) * share - chromaOf(mixed);
  mixed[0] += 2 * lost * (1 - mixed[0]);
  return mixed;
}
