// A quick guess at the tone of a host's text, for the backdrop of the page's first paint. The code in
// web/readable knows better, once it has come.

/** The middle grey that reads as well on white as on black, as each computed notation has it. */
const MIDDLE_RGB = 118;
const MIDDLE_LAB = 49;
const MIDDLE_OKLAB = 0.56;
const MIDDLE_COLOR = 0.46;

function seemsDark(color: string): boolean {
  const [first, green, blue] = color.match(/[( ]-?[\d.]+/g)!.map((part) => +part.slice(1)) as [
    number,
    number,
    number,
  ];
  if (/^(ok)?l/.test(color)) return first < (color[0] === 'l' ? MIDDLE_LAB : MIDDLE_OKLAB);
  const level = Math.hypot(0.46 * first, 0.85 * green, 0.27 * blue);
  return level < (color[0] === 'r' ? MIDDLE_RGB : MIDDLE_COLOR);
}

export function guessDarkText(host: HTMLElement): boolean {
  const bare = [...host.childNodes].some((node) => node.nodeType === 3 && node.nodeValue!.trim());
  const text = host.querySelector('h1') ?? host.querySelector('h2,p,a') ?? (bare && host);
  return text && seemsDark(getComputedStyle(text).color);
}
