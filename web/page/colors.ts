// CSS colours as numbers, without a browser.
import { color, serializeRGB } from '@csstools/css-color-parser';
import {
  type ComponentValue,
  isFunctionNode,
  isWhiteSpaceOrCommentNode,
  parseCommaSeparatedListOfComponentValues,
  parseComponentValue,
} from '@csstools/css-parser-algorithms';
import { tokenize } from '@csstools/css-tokenizer';
import type { Rgba } from '../engine/protocol.ts';
import type { Choices } from '../options/catalog.ts';
import { over } from '../options/color.ts';
import { type Resolved, resolveInHost } from '../options/resolve.ts';
import { createPalette } from '../palette/index.ts';

export type Scheme = 'light' | 'dark';

/** The side of `light-dark()` that the scheme picks. Any other value is returned as it is. */
function pick(value: ComponentValue | undefined, scheme: Scheme): ComponentValue | undefined {
  if (!isFunctionNode(value) || value.getName().toLowerCase() !== 'light-dark') return value;
  const sides = parseCommaSeparatedListOfComponentValues(value.tokens().slice(1, -1));
  const side = sides[Number(scheme === 'dark')]?.filter((part) => !isWhiteSpaceOrCommentNode(part));
  return sides.length === 2 && side?.length === 1 ? side[0] : undefined;
}

/** Nothing if it is no colour, or one that depends on a style sheet or the system. */
export function readColor(css: string, scheme: Scheme): Rgba | undefined {
  const value = pick(parseComponentValue(tokenize({ css })), scheme);
  const given = value && color(value);
  const rgb = given && color(serializeRGB(given));
  return rgb && typeof rgb.alpha === 'number' ? [...rgb.channels, rgb.alpha] : undefined;
}

/** The options as the library will resolve them on a light or a dark page. */
export function resolveFor(choices: Choices, scheme: Scheme): Resolved {
  const page = readColor('light-dark(white, black)', scheme)!;
  const colors = {
    read: (_: string, css: string) => readColor(css, scheme)!,
    backdrop: (background: Rgba) => over(background, page),
  };
  const resolved = resolveInHost(choices, false, colors, console.error);
  createPalette(colors.read, console.error)(resolved, choices.given);
  return resolved;
}
