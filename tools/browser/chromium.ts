// Starts Chromium with a software GPU, so that results are the same with and without a real one.
import { type Browser, chromium, type LaunchOptions } from 'playwright-core';
import { findBrowsers } from './find.ts';

export function launchChromium({ args = [], ...options }: LaunchOptions = {}): Promise<Browser> {
  const [executablePath] = findBrowsers('chromium');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', ...args],
    ...options,
  });
}
