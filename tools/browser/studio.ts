// Photographs scenes in Chromium, from the build in dist/, and lays the pictures out on a sheet.
import { launchChromium } from './chromium.ts';
import { serve } from './server.ts';

declare const Backlit: { mount(host: Element, options: object): { ready: Promise<unknown> } };

/** A scene's options, and how to photograph it. */
export interface Shot {
  box?: string;
  /** Device pixels to a CSS pixel. */
  ratio?: number | string;
  /** The page's CSS background. */
  page?: string;
  /** Plays for a moment with the mouse at "x,y". */
  pointer?: string;
  /** Puts a headline and a sentence in front, in this CSS colour. */
  headline?: string;
  /** Runs without wasm. */
  fallback?: unknown;
  label?: number | string;
  [option: string]: unknown;
}

export interface Layout {
  width?: number | string;
  /** Scales each picture. */
  zoom?: number | string;
  /** JPEG's. */
  quality?: number;
}

export interface Studio {
  /** The path's extension sets the format. */
  sheet(path: string, shots: Shot[], layout?: Layout): Promise<void>;
  close(): Promise<void>;
}

function pairIn(text: string, separator: string): [number, number] {
  return text.split(separator).map(Number) as [number, number];
}

function hero(color: string): string {
  return `<div style="position:fixed;inset:0;display:grid;place-content:center;text-align:center;
    color:${color};font:min(4vw,20vh,19px)/1.4 sans-serif">
    <b style="font-size:min(9vw,36vh,68px);line-height:1.1;letter-spacing:-.03em">Ship with confidence</b>
    Everything your team needs, in one calm place.</div>`;
}

/** Call `close` when done. */
export async function openStudio(): Promise<Studio> {
  const server = await serve({ routes: { '/': '<body><script src="/dist/backlit.js"></script>' } });
  const browser = await launchChromium();

  /** Returns the HTML of the picture. */
  async function shoot(shot: Shot): Promise<string> {
    const { box = '1280x720', ratio = 1, page: backdrop = 'white', ...rest } = shot;
    const { pointer, fallback, headline, label = '', ...options } = rest;
    const [width, height] = pairIn(box, 'x');
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: +ratio });
    page.on('console', (message) => console.error(message.text()));
    page.on('pageerror', (error) => console.error(error));
    if (fallback) await page.addInitScript('delete WebAssembly.compile');
    await page.goto(server.origin);
    if (headline) {
      await page.evaluate(
        (html) => document.body.insertAdjacentHTML('beforeend', html),
        hero(headline),
      );
    }
    await page.evaluate(
      ([backdrop, options]) => {
        document.body.style.background = backdrop;
        return Backlit.mount(document.body, options).ready;
      },
      [backdrop, { seed: 1, paused: !pointer, quality: 1, controls: false, ...options }] as const,
    );
    if (pointer) {
      await page.waitForTimeout(200);
      await page.mouse.move(...pairIn(pointer, ','), { steps: 12 });
      await page.waitForTimeout(900);
    }
    const png = (await page.screenshot()).toString('base64');
    await page.close();
    return `<div><img src="data:image/png;base64,${png}">${label}</div>`;
  }

  return {
    async sheet(path, shots, { width = 1940, zoom = 1, quality } = {}) {
      const pictures = [];
      for (const shot of shots) pictures.push(await shoot(shot));
      const page = await browser.newPage();
      await page.setContent(`<style>img { zoom: ${zoom}; display: block }</style>
        <main style="display:inline-flex;flex-wrap:wrap;align-items:start;gap:4px;width:max-content;
          max-width:${width}px;background:#333;color:#ddd;font:13px/20px sans-serif">
          ${pictures.join('')}</main>`);
      await page.locator('main').screenshot({ path, quality });
      await page.close();
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
