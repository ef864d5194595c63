// Reads one option's value as people type it.
import { toText } from './messages.ts';
import { findName, isOff, oneOf, simplify } from './names.ts';
import type { Parsed, Spec } from './spec.ts';
import { plain, tidy } from './typing.ts';

const ON = /^(|true|yes|on|1)$/;

/** Whether only a browser could judge a value. The command line has none, and lets these pass. */
function browserAccepts(kind: Spec[0], text: string): boolean {
  if (typeof CSS === 'undefined') return true;
  try {
    if (kind === 'selector') document.createDocumentFragment().querySelector(text);
    return kind === 'selector' || CSS.supports(kind === 'font' ? 'font-family' : 'color', text);
  } catch {
    return false;
  }
}

/** CSS wants # before a colour's digits, and quotes around a name such as Source Sans 3. */
function toCss(kind: Spec[0], text: string): string {
  if (kind === 'color') return plain(text).replace(/^[\da-f]+$/i, '#$&');
  return tidy(text).replace(/\w[a-z ]* \d\w?( [a-z]+)?(?=,|$)/gi, '"$&"');
}

/** Returns the value, or else what is allowed. */
export function parse(name: string, spec: Spec, given: unknown): [value: Parsed] | string {
  if (spec[0] === 'custom') return [given as Parsed];
  const text = toText(given);
  const word = simplify(text);
  const orAuto = spec[1] === 'auto' ? 'auto, or ' : '';
  if (orAuto && word === 'auto') return ['auto'];
  const isText = typeof given === 'string' || given instanceof URL;
  // HTML knows only straight quotes, and ends a value that is in others at its first space.
  if (/^[“”][^ ”″]+$/.test(text)) return 'in straight quotes';

  switch (spec[0]) {
    case 'number':
    case 'integer': {
      const [kind, , min, max] = spec;
      const digits = plain(text).replace(/(px|s|deg)$/i, '');
      const hasThousands = isText && kind === 'integer' && max > 999;
      const number = Number(
        (hasThousands ? digits.replace(/^([1-9]\d*)\W(?=\d{3}$)/, '$1') : digits) || NaN,
      );
      if (number >= min && number <= max && (kind === 'number' || number % 1 === 0))
        return [number];
      const comma = text.includes(',') ? ', written without a comma' : '';
      return `${orAuto}a ${kind === 'number' ? '' : 'whole '}number from ${min} to ${max}${comma}`;
    }
    case 'flag':
      if (ON.test(word) || word === simplify(name)) return [true];
      return isOff(word) ? [false] : 'true or false';
    case 'choice': {
      const choice = findName(text, spec[2]);
      return choice ? [choice] : orAuto + oneOf(text, spec[2]);
    }
    case 'list': {
      if (isOff(word) || !word) return [[]];
      // A name may hold a space itself, so spaces separate only where the whole is not one.
      const parts = text
        .split(/[,+;]/)
        .flatMap((part) => (findName(part, spec[2]) ? part : part.split(/\s+/)))
        .filter(Boolean);
      const unknown = parts.find((part) => !findName(part, spec[2]));
      if (unknown)
        return `${orAuto && 'auto, '}none, or a list where each is ${oneOf(unknown, spec[2])}`;
      return [spec[2].filter((choice) => findName(choice, parts))];
    }
    case 'text': {
      const matches = new RegExp(`^(?:${spec[2]})$`, 'isu').test(text);
      return (isText || typeof given === 'number') && matches ? [text] : spec[3];
    }
    case 'selector':
      if (isOff(word)) return ['none'];
      if (ON.test(word)) return ['auto'];
      return isText && browserAccepts('selector', text) ? [text] : 'auto, none, or a CSS selector';
    case 'colors':
      // The code that reads the list is fetched only when there is one.
      return [text];
    case 'image':
      return isText ? [text] : 'a URL';
    default: {
      const css = toCss(spec[0], text);
      const optional = spec[0] !== 'color' && !css;
      if (isText && (optional || browserAccepts(spec[0], css))) return [css];
      return `a CSS ${spec[0] === 'font' ? 'font family' : 'color'}`;
    }
  }
}
