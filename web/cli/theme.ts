// The page's style sheet: page.css, with colours and sizes that suit the options.
import { contrast_ratio_wcag_2_1 as wcagContrast } from '@csstools/color-helpers';
import type { Rgba } from '../engine/protocol.ts';
import { type Choices, resolve } from '../page/options.ts';
import { lookOf, readColor, type Scheme } from './colors.ts';
import { readPiece } from './pieces.ts';

type Rgb = [number, number, number];

/** What shows through a `background` that is not opaque. */
const BEHIND: Record<Scheme, Rgb> = { light: [1, 1, 1], dark: [0.035, 0.04, 0.06] };
const INK: Record<Scheme, Rgb> = { light: [0, 0, 0], dark: [1, 1, 1] };
/** For a scene with no colour options that stand out from the background. */
const ACCENTS: Record<Scheme, string[]> = {
  light: ['#1769d2', '#8445c9', '#d1561a'],
  dark: ['#4fb2ff', '#b69cff', '#ffa457'],
};
const MIN_ACCENT_CONTRAST = 3;
/** The message is this much nearer the background than the title is, where it still reads well. */
const SOFTENING = 0.3;
const MIN_SOFT_CONTRAST = 6;
/** Text that is longer than this wraps. */
const MIN_WRAP_COLUMNS = 12;

const mix = (from: Rgb, to: Rgb | Rgba, share: number): Rgb => {
  return from.map((channel, index) => channel + (to[index]! - channel) * share) as Rgb;
};
const over = (behind: Rgb, color: Rgba): Rgb => mix(behind, color, color[3]);
const toCss = (color: Rgb): string => `rgb(${color.map((channel) => Math.round(channel * 255))})`;

/** Every colour is written from its numbers, so nothing typed reaches the style sheet. */
function colorsFor(choices: Choices, preferred: Scheme): string {
  const paper = over(BEHIND[preferred], readColor(`${resolve(choices).background}`, preferred)!);
  const contrast = (color: Rgb): number => wcagContrast(color, paper);
  const scheme = contrast(INK.light) > contrast(INK.dark) ? 'light' : 'dark';
  const ink = INK[scheme];
  const soft = mix(ink, paper, SOFTENING);

  const visible = (colors: Rgba[]): Rgb[] => {
    return colors
      .map((each) => over(paper, each))
      .filter((each) => contrast(each) >= MIN_ACCENT_CONTRAST);
  };
  const own = visible(lookOf(choices, scheme).colors);
  const accents = own.length ? own : visible(ACCENTS[scheme].map((css) => readColor(css, scheme)!));
  const [first = ink, second = mix(first, ink, SOFTENING), third = first] = accents;

  const colors = { paper, ink, soft: contrast(soft) < MIN_SOFT_CONTRAST ? ink : soft };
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

export function styleSheet(choices: Choices): string {
  const { text = '', font } = resolve(choices);
  const light = colorsFor(choices, 'light');
  const dark = colorsFor(choices, 'dark');
  return [
    light,
    dark === light ? '' : `@media (prefers-color-scheme:dark){${dark}}`,
    readPiece('page.css'),
    `#figure{${gridOf(`${text}`)}${font ? `;font-family:${font}` : ''}}`,
  ].join('');
}
