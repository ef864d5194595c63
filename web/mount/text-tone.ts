// A quick guess at the tone of a host's text, for the backdrop of the page's first paint. The code in
// web/readable knows better, once it has come.
import { isDarkText, toRgba } from '../options/color.ts';

/** Nothing if the host seems to have no text. */
export function guessDarkText(host: HTMLElement): boolean | undefined {
  const bare = [...host.childNodes].some((node) => node.nodeType === 3 && node.nodeValue!.trim());
  const text = host.querySelector('h1') ?? host.querySelector('h2,p,a') ?? (bare && host);
  return text ? isDarkText(toRgba(getComputedStyle(text).color)) : undefined;
}
