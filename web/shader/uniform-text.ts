// How `uniforms`, and the value of one, may be written. The library and the gallery both read them.
import { refusal, toText } from '../options/messages.ts';

/** A uniform with no range takes what a float can hold. */
export const UNBOUNDED = 1e38;

export type Refuse = (message: string) => void;

export function entriesOf(given: unknown, refuse: Refuse): [name: string, value: unknown][] {
  if (typeof given === 'object' && !Array.isArray(given)) return Object.entries(given!);
  // JSON, too, comes apart at its colons.
  const text = toText(given ?? '').replace(/^\{|\}$|["']/g, '');
  const parts = text.split(/[;\n]|,(?=\s*\w+\s*[:=])/).filter((part) => part.trim());
  return parts.flatMap((part): [string, string][] => {
    const [, name, value] = /^\s*(\w[\w-]*)\s*[:=](.*)/s.exec(part) ?? [];
    if (!name) refuse(refusal('uniforms', part, 'it must be an object, or `name: value; ...`'));
    return name ? [[name, value!]] : [];
  });
}

/** Whether a colour is written as numbers, and not as CSS. */
export function isVector(text: string): boolean {
  return /^(vec|\[|[\d.]+[, ])/.test(text.trim());
}

export function componentsOf(text: string): string[] {
  return text.replace(/^\w*[([]|[)\]]$/g, '').split(/\s*,\s*|\s+/);
}
