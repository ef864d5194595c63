// A decoded PNG, and the measurements that tests make on it.
import { sRGB_to_XYZ_D50, XYZ_D50_to_OKLab } from '@csstools/color-helpers';
import { PNG } from 'pngjs';

/** WCAG 2's relative luminance of 8-bit sRGB. */
export function luminance([red, green, blue]) {
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

export function contrast(first, second) {
  const [low, high] = [luminance(first), luminance(second)].sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

/** The largest difference in any of red, green and blue. */
export function gap(first, second) {
  return Math.max(...[0, 1, 2].map((channel) => Math.abs(first[channel] - second[channel])));
}

export function labOf(pixel) {
  return XYZ_D50_to_OKLab(sRGB_to_XYZ_D50([0, 1, 2].map((at) => pixel[at] / 255)));
}

export function meanGap(first, second) {
  return first.mean((pixel, x, y) => gap(pixel, second.at(x, y)));
}

export class Picture {
  constructor(png) {
    const { width, height, data } = PNG.sync.read(png);
    Object.assign(this, { png, width, height, data });
  }

  /** Red, green, blue and alpha, from 0 to 255. */
  at(x, y) {
    const { data } = this;
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [data[start], data[start + 1], data[start + 2], data[start + 3]];
  }

  /** The mean of `measure(pixel, x, y)` over a region. With a yes or no, that is a share. */
  mean(measure, { x = 0, y = 0, width = this.width - x, height = this.height - y } = {}) {
    let sum = 0;
    let count = 0;
    for (let row = Math.ceil(y); row < y + height; row++) {
      for (let column = Math.ceil(x); column < x + width; column++, count++) {
        sum += Number(measure(this.at(column, row), column, row));
      }
    }
    return sum / count;
  }

  /** The share of pixels that are visibly not this colour. */
  shareUnlike(color, region, tolerance = 12) {
    return this.mean((pixel) => gap(pixel, color) > tolerance, region);
  }

  /** The share of pixels that differ from another picture's by more than the tolerance. */
  shareChanged(other, region, tolerance = 0) {
    return this.mean((pixel, x, y) => gap(pixel, other.at(x, y)) > tolerance, region);
  }
}
