// A quick guess at the tone of a host's text, for the backdrop of the page's first paint. The code in
// web/readable knows better, once it has come.
import { isDarkText, toRgba } from '../options/color.ts';

/** Nothing if the host seems to have no text. */
export function guessDarkText(host: HTMLElement): boolean | undefined {
  const bare = [...host.childNodes].some((node) => node.nodeType === 3 && node.nodeValue!.trim());
  const [heading, other] = ['h1', 'h2,p,a'].map((tags) => host.querySelector(tags));
  const text = [heading, bare ? host : other].find((each) => each?.textContent.trim());
  return text ? isDarkText(toRgba(getComputedStyle(text).color)) : undefined;
}
