// Finds a moment at which the cyberscape glitches, for its test and its benchmark.

/** Moves a page's paused `background` into its first glitch, and returns that time in seconds. */
export function seekGlitch(page) {
  return page.evaluate(async () => {
    // Glitches begin 5 to 20 seconds in, and none is as short as this stride.
    for (let time = 5; time <= 20; time += 0.08) {
      background.set({ time });
      await background.snapshot({ width: 1, height: 1 });
      if ((await background.stats()).details.glitches) return time;
    }
    throw new Error('no glitch came');
  });
}
