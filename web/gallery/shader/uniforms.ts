// The uniforms that a shader declares, as options that the gallery's controls can show.
import type { Declared } from '../../engine/protocol.ts';
import { parse } from '../../options/parse.ts';
import type { Parsed, Spec } from '../../options/spec.ts';
import { toHex } from '../../palette/hex.ts';
import { componentsOf, entriesOf, isVector, UNBOUNDED } from '../../shader/uniform-text.ts';
import type { Option } from '../catalog.ts';

/** As `stats().details.uniforms` has each, in JSON. */
type Declaration = Omit<Declared, 'name'>;

/** One control: a uniform, or one component of a vector. */
export interface Knob {
  option: Option;
  value: Parsed;
  isChanged: boolean;
  /** What the value must be, if it cannot be this. */
  demand(value: Parsed): string | undefined;
  /** The whole `uniforms` option with this value. `null` is the default. */
  with(value: Parsed | null): string;
}

/** With no range, a slider goes this many times as far as the default. Any number can be typed. */
const REACH = 4;

function read(uniforms: string): Map<string, string> {
  // The library tells of what cannot be read.
  const entries = entriesOf(uniforms, () => {});
  return new Map(entries.map(([name, value]) => [name, `${value}`.trim()]));
}

function write(values: [name: string, value: string][]): string {
  return values.map(([name, value]) => `${name}: ${value}`).join('; ');
}

/** Without those that the source no longer mentions, which the library would refuse. */
export function uniformsIn(source: string, uniforms: string): string {
  return write([...read(uniforms)].filter(([name]) => new RegExp(`\\b${name}\\b`).test(source)));
}

/** One number stands for them all. */
function numbersIn(text: string, size: number, neutral: number): number[] {
  const typed = componentsOf(text);
  return Array.from({ length: size }, (_, at) => {
    const number = parseFloat(typed[typed.length > 1 ? at : 0] ?? '');
    return Number.isFinite(number) ? number : neutral;
  });
}

function colorIn(text: string): string {
  if (!isVector(text)) return text || '#ffffff';
  const [red, green, blue] = numbersIn(text, 3, 1).map((part) => Math.min(Math.max(part, 0), 1));
  return toHex([red!, green!, blue!, 1]);
}

function knobsFor(name: string, declared: Declaration, values: Map<string, string>): Knob[] {
  const { kind, size, min = -UNBOUNDED, max = UNBOUNDED, initial } = declared;
  const about = declared.about || `The uniform \`${name}\`.`;
  const text = values.get(name) ?? initial;
  const parsed = (spec: Spec, value: Parsed) => parse(name, spec, value);
  const demandBy = (spec: Spec) => (value: Parsed) => {
    const result = parsed(spec, value);
    return typeof result === 'string' ? result : undefined;
  };
  function set(value: Parsed | null): string {
    const next = new Map(values).set(name, `${value}`);
    if (value === null) next.delete(name);
    return write([...next]);
  }

  if (kind === 'color' || kind === 'flag') {
    const spec: Spec = kind === 'color' ? [kind, ''] : [kind, false];
    const value = kind === 'color' ? colorIn(text) : parsed(spec, text || false)[0] === true;
    const take = (given: Parsed | null) => set(given === null ? null : parsed(spec, given)[0]);
    const option = { name, kind, about };
    return [{ option, value, isChanged: values.has(name), demand: demandBy(spec), with: take }];
  }

  const neutral = Math.min(Math.max(min, 0), max);
  const [defaults, numbers] = [numbersIn(initial, size, neutral), numbersIn(text, size, neutral)];
  const spec: Spec = [kind === 'integer' ? kind : 'number', 0, min, max];
  return defaults.map((start, at): Knob => {
    const reach = REACH * Math.abs(start) || (kind === 'integer' ? 10 : 1);
    const low = declared.min ?? (start < 0 ? -reach : 0);
    const high =
      declared.max !== undefined && declared.max > low
        ? declared.max
        : low + reach * (low < 0 ? 2 : 1);
    const label = size > 1 ? `${name} ${'xyzw'[at]}` : name;
    return {
      option: { name: label, kind: spec[0], about, initial: start, min: low, max: high },
      value: numbers[at]!,
      isChanged: numbers[at] !== start,
      demand: demandBy(spec),
      with(given) {
        const next = numbers.with(at, given === null ? start : (parsed(spec, given)[0] as number));
        return set(`${next}` === `${defaults}` ? null : next.join(', '));
      },
    };
  });
}

export function knobsOf(declarations: Record<string, string>, uniforms: string): Knob[] {
  const values = read(uniforms);
  return Object.entries(declarations).flatMap(([name, json]) => {
    return knobsFor(name, JSON.parse(json), values);
  });
}
