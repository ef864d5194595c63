// Turns `uniforms` into the values of a shader's slots. Each is read by the rules of any other option,
// and a bad one leaves the last good one. It is fetched only for a shader that has any.
import type { Declared, Rgba, Value } from '../engine/protocol.ts';
import { slotName } from '../engine/shader-slots.ts';
import { refusal, toText } from '../options/messages.ts';
import { findName, nearMiss } from '../options/names.ts';
import { parse } from '../options/parse.ts';
import type { ColorReader, Resolved } from '../options/resolve.ts';
import { splitColors } from '../palette/list.ts';
import { componentsOf, entriesOf, isVector, type Refuse, UNBOUNDED } from './uniform-text.ts';

/** A colour is one value, so that it eases as colours do. */
type Parts = Value[];

/** Returns the parts, or else what is allowed. */
function partsOf(uniform: Declared, value: unknown, colors: ColorReader): Parts | string {
  const { name, kind, size, min = -UNBOUNDED, max = UNBOUNDED } = uniform;
  const text = toText(value);
  if (kind === 'color' && !isVector(text)) {
    const [css = ''] = splitColors(text);
    const color = colors.read(`uniforms.${name}`, css);
    return color ? [color] : 'a CSS color';
  }
  const typed = size > 1 ? componentsOf(text) : [value];
  const parts = typed.map((part) =>
    parse(
      name,
      kind === 'flag' ? [kind, false] : [kind === 'integer' ? kind : 'number', 0, min, max],
      part,
    ),
  );
  const allowed = parts.find((part) => typeof part === 'string');
  const isWhole =
    parts.length === 1 || parts.length === size || (kind === 'color' && parts.length === 3);
  if (allowed || !isWhole)
    return size > 1 ? `${size} values${allowed ? `, each ${allowed}` : ''}` : allowed!;
  const numbers = [0, 1, 2, 3].map((at) => +(parts[parts[1] ? at : 0]?.[0] ?? 1));
  return kind === 'color' ? [numbers as Rgba] : numbers.slice(0, size);
}

/** Returns what adds the values of a shader's uniforms to resolved options. */
export function createValues(
  uniforms: Declared[],
  colors: ColorReader,
): (values: Resolved['values'], given: unknown, refuse: Refuse) => void {
  const names = uniforms.filter(({ kind }) => kind).map(({ name }) => name);
  const lastGood = new Map<string, unknown>();

  return (values, given, refuse) => {
    const chosen = new Map<string, unknown>();
    for (const [typed, value] of entriesOf(given, refuse)) {
      const name = findName(typed, names);
      const meant = !name && nearMiss(typed, names);
      const hint = meant ? `Did you mean ${meant}?` : `It has ${names.join(', ') || 'none'}.`;
      if (!name) refuse(refusal('uniforms', typed, `the shader has no such uniform. ${hint}`));
      else if (value !== null && value !== undefined) chosen.set(name, value);
    }
    uniforms.forEach((uniform, slot) => {
      if (!uniform.kind) return;
      const { name, kind, size, initial, min = 0, max = 0 } = uniform;
      if (!chosen.has(name)) lastGood.delete(name);
      const neutral = kind === 'color' ? '#fff' : Math.min(Math.max(min, 0), Math.max(max, min));
      let parts: Parts | string = [];
      for (const value of [chosen.get(name), lastGood.get(name), initial || undefined, neutral]) {
        if (value === undefined) continue;
        parts = partsOf(uniform, value, colors);
        if (typeof parts !== 'string') {
          lastGood.set(name, value);
          break;
        }
        refuse(refusal(`uniforms.${name}`, value, `it must be ${parts}`));
        parts = Array(size).fill(0);
      }
      (parts as Parts).forEach((part, component) => (values[slotName(slot, component)] = part));
    });
  };
}
