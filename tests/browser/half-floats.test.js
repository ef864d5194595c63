// A device that cannot draw to half floats shows the same light as one that can.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import { meanGap } from '../support/picture.js';

const STILL = { seed: 1, paused: true, worker: false, controls: false };

function withoutHalfFloats() {
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return /color_buffer/.test(name) ? null : getExtension.call(this, name);
  };
}

for (const [options, unlit] of [
  [{ scene: 'cyberscape' }, { haze: 0 }],
  [{ scene: 'cyberscape', background: 'white' }, { haze: 0 }],
  [{ scene: 'lattice', stages: 'TT' }, { bloom: 0 }],
  [{ scene: 'liquid-heart', finish: 'glow', count: 800, time: 4 }, { finish: 'liquid' }],
]) {
  test(`without half floats: ${JSON.stringify(options)}`, async (t) => {
    const able = await open(t, { size: [240, 160] });
    await able.mount({ ...STILL, ...options });
    const wanted = await able.snapshot();
    await able.set(unlit);
    const atStake = meanGap(wanted, await able.snapshot());

    const unable = await open(t, { size: [240, 160], initScript: withoutHalfFloats });
    await unable.mount({ ...STILL, ...options });
    const lost = meanGap(wanted, await unable.snapshot());
    assert.ok(lost < atStake / 4, `${lost} levels of ${atStake}`);
    assert.deepEqual(unable.messages, []);
  });
}
