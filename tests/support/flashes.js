// Counts flashes as WCAG 2.3.1 defines them, in frames of a 1024x768 screen at any resolution.
import { luminance } from './picture.js';

/** A 10 degree field of view, which WCAG puts at a third of the screen each way. */
const FIELD = 1 / 3;
/** The share of that field that may flash. */
export const FLASH_LIMIT = 0.25;

const GENERAL = { measure: luminance, step: 0.1, counts: (low) => low < 0.8 };
const RED = {
  measure: ([red, green, blue]) =>
    red > 0.8 * (red + green + blue) ? (red - green - blue) / 255 : 0,
  step: 20 / 320,
  counts: () => true,
};

/** The most reversals of a pixel's brightness within any one second. Two make a flash. */
function reversals(values, fps, { step, counts }) {
  const times = [];
  let [low, high] = [values[0], values[0]];
  let rising;
  values.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const rose = rising !== true && value - low >= step && counts(low);
    const fell = rising !== false && high - value >= step && counts(value);
    if (!rose && !fell) return;
    rising = rose;
    low = high = value;
    times.push(frame);
  });
  return Math.max(
    0,
    ...times.map((start) => times.filter((at) => at >= start && at < start + fps).length),
  );
}

/** `frames` are RGBA bytes. Returns the most of any field that flashes more than three times a second. */
export function flashingShare(frames, width, height, fps) {
  const flashing = Array.from({ length: width * height }, (_, pixel) => {
    const colors = frames.map((frame) => frame.subarray(4 * pixel, 4 * pixel + 3));
    return [GENERAL, RED].some((kind) => reversals(colors.map(kind.measure), fps, kind) > 6);
  });
  const [across, down] = [Math.round(width * FIELD), Math.round(height * FIELD)];
  let most = 0;
  for (let top = 0; top + down <= height; top += 2) {
    for (let left = 0; left + across <= width; left += 2) {
      let area = 0;
      for (let y = top; y < top + down; y++) {
        for (let x = left; x < left + across; x++) area += flashing[y * width + x];
      }
      most = Math.max(most, area / (across * down));
    }
  }
  return most;
}
