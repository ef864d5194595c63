// A shader as it is shipped: with each `#include "folder/file"` expanded once, and made small.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.ts';

const TYPE = String.raw`(?:void|bool|u?int|float|[biu]?vec\d|mat\d)`;
const LETTERS = [...'etnroisaclupdfhmgvybwkxzjqETNROISACLUPDFHMGVYBWKXZJQ'];

function expand(path: string, seen = new Set<string>()): string {
  if (seen.has(path)) return '';
  seen.add(path);
  return readFileSync(join(root, 'shaders', path), 'utf8')
    .replace(/\/\/.*/g, '')
    .replace(/#include "(.+)"/g, (_, file: string) => expand(file, seen));
}

const found = (text: string, pattern: string): string[] => {
  return [...text.matchAll(new RegExp(pattern, 'gm'))].map((match) => match[1]!);
};

/** Shortens the names that a whole shader declares and nothing outside it knows. */
function renamed(source: string): string {
  const whole = expand('common/prelude.glsl') + source;
  const functions = new Set(found(source, String.raw`\b${TYPE} (\w+)\(`));
  const kept = new Set([
    'main',
    ...found(whole, String.raw`^(?:uniform|in|out|flat|layout|struct) ([^;]*)`).flatMap((line) =>
      line.split(/\W+/),
    ),
    ...found(expand('common/prelude.glsl'), String.raw`(\w+)`),
    // Fields and swizzles, and variables that share a name with a built-in function.
    ...found(source, String.raw`\.(\w+)`),
    ...found(source, String.raw`(\w+)\(`).filter((name) => !functions.has(name)),
  ]);
  const taken = new Set(found(whole, String.raw`(\w+)`));
  const pairs = LETTERS.flatMap((first) => [...'0123456789'].map((digit) => first + digit));
  const free = [...LETTERS, ...pairs].filter((name) => !taken.has(name));
  const declared = new Set(found(source, String.raw`\b${TYPE} (\w+)`)).difference(kept);
  const names = new Map([...declared].map((name, index) => [name, free[index]!]));
  return source.replace(/\b[a-z_]\w*/gi, (word) => names.get(word) ?? word);
}

function squeezed(source: string): string {
  const directive = /(^#.*\n)/m;
  return source
    .replace(/\b(\d+\.\d+)F\b/g, '$1')
    .replace(/\b(\d+\.)0\b/g, '$1')
    .replace(/\b0(\.\d)/g, '$1')
    .split(directive)
    .map((part, index) => {
      if (index % 2) return `\n${part}`;
      // Two signs in a row keep the space between them.
      return part
        .replace(/\s+/g, ' ')
        .replace(/(?<!\w) (?![-+])| (?![-+\w])|(?<![-+]) (?=[-+])/g, '');
    })
    .join('');
}

/** `path` is from shaders/. A `.glsl` file is only a piece, so its names stay as they are. */
export function shaderSource(path: string): string {
  const source = expand(path);
  return squeezed(path.endsWith('.glsl') ? source : renamed(source));
}
