// Checks the options with the library's own rules, and then what the library leaves to a browser.
import { parse as parseSelector } from 'css-what';
import { messageOf } from '../common/errors.ts';
import { type Choices, merge, SCENES, specsOf } from '../options/catalog.ts';
import type { Spec } from '../options/spec.ts';
import { A_PALETTE, isPalette } from '../palette/list.ts';
import { readColor } from './colors.ts';
import { refuse, Refused } from './refused.ts';

/** Narrower than CSS, with no escapes and no `<`, so that a font is safe in a <style>. */
const FAMILY = /^\s*("[^"\\<\p{Cc}]*"|'[^'\\<\p{Cc}]*'|(-?[\p{L}_][\p{L}\p{N}_-]*(?: +|$))+)\s*$/u;

const NEEDS_A_PAGE = /var\(|color$|text$|^canvas/i;

function checkValue(name: string, kind: Spec[0], value: string): void {
  if (name === 'assets') refuse(name, value, 'the page holds all its files, and makes no requests');
  const isColor = (css: string) => readColor(css, 'light') && readColor(css, 'dark');
  const hint = NEEDS_A_PAGE.test(value) ? ', and here not var(), currentColor or a system one' : '';
  if (kind === 'color' && !isColor(value)) refuse(name, value, `it must be a CSS color${hint}`);
  if (kind === 'colors' && !isPalette(value, isColor)) {
    refuse(name, value, `it must be ${A_PALETTE}${hint}`);
  }
  if (!value) return;
  if (kind === 'font' && !value.split(',').every((family) => FAMILY.test(family))) {
    refuse(name, value, 'it must be a CSS font family');
  }
  if (kind === 'selector') {
    try {
      parseSelector(value);
    } catch {
      refuse(name, value, 'it must be auto, none, or a CSS selector');
    }
  }
}

export function checkOptions(options: Record<string, unknown>): Choices {
  if (!('scene' in options)) {
    throw new Refused(`--scene is needed. It must be one of ${Object.keys(SCENES).join(', ')}`);
  }
  const refusals: string[] = [];
  let choices: Choices;
  try {
    choices = merge(undefined, options, (message) => refusals.push(message));
  } catch (error) {
    throw new Refused(messageOf(error).replace(/^Backlit: /, ''));
  }
  if (refusals.length) throw new Refused(refusals.join('\n'));

  const { text, mask } = choices.given;
  if (text && mask) refuse('mask', mask, 'text would take its place. Give only one of them');

  const specs = specsOf(choices.scene);
  for (const [name, value] of Object.entries(choices.given)) {
    if (typeof value === 'string') checkValue(name, specs[name]![0], value);
  }
  return choices;
}
