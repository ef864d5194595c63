// Records traces.json for the governor's tests: the real gaps between frames in Chromium, on each rung
// of the ladder, for a light, a heavy and a crushing load. Run it by hand, after a build.
import { writeFileSync } from 'node:fs';
import { backlit, finish, withPage } from '../bench/harness.js';
import { LADDER } from '../../web/engine/governor.ts';
const FRAMES = 40;
const LOADS = {
  light: [{ scene: 'constellation', count: 100 }, [400, 300]],
  heavy: [{ scene: 'constellation', count: 1500, links: 4 }, [1280, 720]],
  crushing: [{ scene: 'constellation', count: 30000 }, [1280, 720]],
};

function recordGaps(count) {
  const gaps = [];
  const { clear } = WebGL2RenderingContext.prototype;
  let last;
  return new Promise((resolve) => {
    WebGL2RenderingContext.prototype.clear = function (bits) {
      const now = document.timeline.currentTime;
      if (last) gaps.push(Math.round(10 * (now - last)) / 10);
      last = now;
      if (gaps.length === count + 10) resolve(gaps.slice(10));
      clear.call(this, bits);
    };
  });
}

const traces = {};
for (const [name, [options, size]] of Object.entries(LOADS)) {
  traces[name] = [];
  for (const { fps, pixelRatio } of LADDER) {
    const limits = { maxFps: Math.min(fps, 60), maxPixelRatio: Math.min(pixelRatio, 2) };
    const contender = backlit({ ...options, ...limits, worker: false }, { size, ratio: 2 });
    const gaps = await withPage(contender, (page) => page.evaluate(recordGaps, FRAMES));
    traces[name].push(gaps.join(' '));
  }
}
writeFileSync(new URL('traces.json', import.meta.url), `${JSON.stringify(traces, null, 2)}\n`);
await finish();
