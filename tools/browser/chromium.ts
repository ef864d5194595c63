// Starts Chromium with a software GPU, so that results are the same with and without a real one.
import { type Browser, chromium, type LaunchOptions } from 'playwright-core';
import { findBrowsers } from './find.ts';

/** For a real one, BACKLIT_GPU gives the flags that reach it. */
const GPU_FLAGS = process.env.BACKLIT_GPU ?? '--disable-gpu --enable-unsafe-swiftshader';

export function launchChromium({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  const [executablePath] = findBrowsers('chromium');
  return chromium.launch({
    executablePath,
    args: [...GPU_FLAGS.split(' '), '--disable-quic', ...args],
    ...options,
  });
}
