// The page's style sheet: page.css, with colours and sizes that suit the options.
import { contrast_ratio_wcag_2_1 as wcagContrast } from '@csstools/color-helpers';
import type { Rgba } from '../engine/protocol.ts';
import { type Choices, resolve } from '../options/catalog.ts';
import type { Resolved } from '../options/resolve.ts';
import type { Values } from '../options/spec.ts';
import { splitColors } from '../palette/list.ts';
import { readColor, resolveFor, type Scheme } from './colors.ts';

type Rgb = [number, number, number];

/** What shows through a `background` that is not opaque. */
const BEHIND: Record<Scheme, Rgb> = { light: [1, 1, 1], dark: [0.035, 0.04, 0.06] };
const INK: Record<Scheme, Rgb> = { light: [0, 0, 0], dark: [1, 1, 1] };
/** Without a script, a gradient around the scene's most vivid colour stands in for it. In OKLCH. */
const ACCENT = {
  light: { lightness: 0.52, chromaGain: 2.5 },
  dark: { lightness: 0.76, chromaGain: 1 },
};
const ACCENT_STEPS = [
  { lighter: -0.04, turn: -50 },
  { lighter: 0.04, turn: 0 },
  { lighter: 0, turn: 40 },
];
const MIN_ACCENT_CONTRAST = 3;
const MIN_BUTTON_CONTRAST = 4.5;
/** The message is this much nearer the background than the title is, where it still reads well. */
const SOFTENING = 0.3;
const MIN_SOFT_CONTRAST = 6;
/** Text that is longer than this wraps. */
const MIN_WRAP_COLUMNS = 12;
const EMBEDDED_FAMILY = 'Embedded';

const mix = (from: Rgb, to: Rgb | Rgba, share: number): Rgb => {
  return from.map((channel, index) => channel + (to[index]! - channel) * share) as Rgb;
};
const over = (behind: Rgb, color: Rgba): Rgb => mix(behind, color, color[3]);
const toCss = (color: Rgb): string => `rgb(${color.map((channel) => Math.round(channel * 255))})`;

/** A site's `colors` keep their hues, and the main one takes two of the three steps. */
function accentsFor({ colors, options }: Resolved, scheme: Scheme): Rgb[] {
  const spread = (color: Rgb): number => Math.max(...color) - Math.min(...color);
  const opaque = (color: Rgba): Rgb => over(INK[scheme], color);
  const [vivid] = colors.map(opaque).sort((first, second) => spread(second) - spread(first));
  const given = splitColors(`${options.colors ?? ''}`).flatMap((css) => {
    const color = readColor(css, scheme);
    return color ? [opaque(color)] : [];
  });
  const { lightness, chromaGain } = ACCENT[scheme];
  return ACCENT_STEPS.map(({ lighter, turn }, step) => {
    const base = given[step >> 1] ?? given[0] ?? vivid ?? INK[scheme];
    const css = `oklch(from ${toCss(base)} ${lightness + lighter} calc(c * ${chromaGain}) calc(h + ${given[0] ? 0 : turn}))`;
    return over(base, readColor(css, scheme)!);
  });
}

/** Every colour is written from its numbers, so nothing typed reaches the style sheet. */
function colorsFor(choices: Choices, preferred: Scheme): string {
  const resolved = resolveFor(choices, preferred);
  const paper = over(BEHIND[preferred], resolved.background);
  const contrast = (color: Rgb): number => wcagContrast(color, paper);
  const scheme = contrast(INK.light) > contrast(INK.dark) ? 'light' : 'dark';
  const ink = INK[scheme];
  const soft = mix(ink, paper, SOFTENING);

  const accents = accentsFor(resolved, scheme);
  const [first, second, third] = accents.map((each) =>
    contrast(each) < MIN_ACCENT_CONTRAST ? ink : each,
  ) as [Rgb, Rgb, Rgb];

  const isBranded = resolved.options.colors && contrast(first) >= MIN_BUTTON_CONTRAST;
  const colors = {
    paper,
    ink,
    button: isBranded ? first : ink,
    soft: contrast(soft) < MIN_SOFT_CONTRAST ? ink : soft,
  };
  const variables = Object.entries({ ...colors, first, second, third }).map(([name, color]) => {
    return `--${name}:${toCss(color)}`;
  });
  return `:root{color-scheme:${scheme};${variables.join(';')}}`;
}

/** About how many characters across and lines down the text takes, for sizing it without a script. */
function gridOf(text: string): string {
  const lengths = text.split('\n').map((line) => [...line].length || 1);
  const wrapAt = Math.max(MIN_WRAP_COLUMNS, Math.ceil(Math.sqrt(text.length * 5)));
  const rows = lengths.reduce((sum, length) => sum + Math.ceil(length / wrapAt), 0);
  return `--columns:${Math.min(Math.max(...lengths), wrapAt)};--rows:${rows}`;
}

/** A font file comes first, and `font` has the letters that it lacks. */
export function familiesOf({ font }: Values, fontFile: string | undefined): string {
  return fontFile ? `${EMBEDDED_FAMILY}, ${font || 'system-ui, sans-serif'}` : `${font ?? ''}`;
}

/** `rules` is page.css, and `fontFile` a data: URL. */
export function styleSheet(choices: Choices, rules: string, fontFile: string | undefined): string {
  const options = resolve(choices);
  const { text = '', fontWeight } = options;
  const font = familiesOf(options, fontFile);
  // Said to have every weight, a font is never thickened, and a variable one gives all that it has.
  const face = `@font-face{font-family:${EMBEDDED_FAMILY};font-weight:1 1000;src:url(${fontFile})}`;
  const light = colorsFor(choices, 'light');
  const dark = colorsFor(choices, 'dark');
  const weight = fontWeight === 'auto' ? '' : `;--weight:${fontWeight}`;
  return [
    light,
    dark === light ? '' : `@media (prefers-color-scheme:dark){${dark}}`,
    rules,
    fontFile ? `${face}.title{font-family:${font}}` : '',
    `#figure{${gridOf(`${text}`)}${weight}${font ? `;font-family:${font}` : ''}}`,
  ].join('');
}
