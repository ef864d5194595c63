// Photographs a scene in Chromium, from the build in dist/.
import sharp, { type Sharp } from 'sharp';
import type { Values } from '../../web/options/spec.ts';
import { launchChromium } from '../browser/chromium.ts';
import { serve } from '../browser/server.ts';
import type { Shot } from './poses.ts';

/** The page's side. Every option is given anew, so nothing is left from the photo before. */
const PAGE = `<body><div id="host"></div><script src="/dist/backlit.js"></script><script>
  let handle, given = {};
  async function snap([width, height], ratio, onLight, options) {
    document.body.style.background = onLight ? 'white' : 'black';
    host.style.cssText = 'width:' + width + 'px;height:' + height + 'px';
    const cleared = Object.fromEntries(Object.keys(given).map((name) => [name, null]));
    given = options;
    if (handle) handle.set({ ...cleared, ...options });
    else await (handle = Backlit.mount(host, options)).ready;
    // Sizes and colours are observed at the next frame.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
    const png = await handle.snapshot({ width: Math.round(width * ratio) });
    return (await png.bytes()).toBase64();
  }
</script>`;

/** A share of a host, across and down, that is well inside a mask of the same shape. */
const INSIDE_MASK = [0.8, 0.64];

function rectangle(width: number, height: number): string {
  const size = `width="${width}" height="${height}"`;
  return `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size}/></svg>`;
}

/** Call `close` when done. */
export async function openCamera() {
  const server = await serve({ routes: { '/': PAGE } });
  const browser = await launchChromium();
  const page = await browser.newPage();
  page.on('console', (message) => console.error(message.text()));
  await page.goto(server.origin);
  return {
    /** `masked` has the scene draw as it does for letters. */
    async snap(
      { box, ratio }: Shot,
      { onLight, masked }: { onLight: boolean; masked: boolean },
      options: Values,
    ): Promise<Sharp> {
      const host = box.map((side, axis) => Math.round(masked ? side / INSIDE_MASK[axis]! : side));
      const mask = masked ? rectangle(...box) : undefined;
      const still = { seed: 1, paused: true, quality: 1, controls: false, mask, ...options };
      const png: string = await page.evaluate(
        `snap(...${JSON.stringify([host, ratio, onLight, still])})`,
      );
      const [width, height] = [Math.round(box[0] * ratio), Math.round(box[1] * ratio)];
      const margin = (axis: 0 | 1) => Math.round(((host[axis]! - box[axis]) * ratio) / 2);
      const region = { left: margin(0), top: margin(1), width, height };
      return sharp(await sharp(Buffer.from(png, 'base64')).extract(region).toBuffer());
    },
    async close(): Promise<void> {
      await browser.close();
      server.close();
    },
  };
}
