// Finds names as people type them, and guesses what a typo was meant to be.
import leven from 'leven';
import { plain } from './typing.ts';

/** Case, spaces, hyphens and underscores do not tell names apart. */
export function simplify(name: string): string {
  return plain(name)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** CSS's names for `background` and `font` are taken too. */
export function findName(typed: string, names: string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const word = simplify(typed).replace(/^(background)colou?r$|family$/, '$1');
  return names.find((name) => simplify(name) === word);
}

/** The name that a typo was most likely meant to be, if any is close. */
export function nearMiss(typed: string, names: string[]): string | undefined {
  const word = simplify(typed).slice(0, 40);
  const letters = (text: string): string => [...simplify(text)].sort().join();
  const within = (edits: number) =>
    names.filter((name) => leven(word, simplify(name)) <= edits).join(' or ');
  const shuffled = names.find((name) => letters(name) === letters(word));
  return within(1) || shuffled || (word.length > 6 && within(2)) || undefined;
}

export function oneOf(typed: string, names: string[]): string {
  const meant = nearMiss(typed, names);
  return `one of ${names.join(', ')}${meant ? `. Did you mean ${meant}?` : ''}`;
}

export function isOff(text: string): boolean {
  return /^(false|no|off|0|none)$/.test(simplify(text));
}
