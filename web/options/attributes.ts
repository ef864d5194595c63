// Options from the attributes of a script tag or an element, which other tools write to as well.
import { findName, nearMiss } from './names.ts';
import { unquoted } from './typing.ts';

/** With one of these and no scene, the author gets a message. */
const SIGNS = ['scene', 'preset', 'text', 'mask', 'background', 'speed', 'seed'];

/** HTML's own attributes, and words that are close to an option by chance. */
function belongsToOthers(name: string): boolean {
  return name in HTMLElement.prototype || /^(class|test|mount|src|async|defer|aria-.*)$/.test(name);
}

/** All that may be options, or nothing if the element shows no sign of asking for a background. */
export function readAttributes(element: Element): Record<string, string> | undefined {
  // Curly quotes around the scene's name show that a word processor has had the whole tag.
  const isCurly = /\p{QMark}/u.test(`${(element as HTMLElement).dataset.scene}`);
  const options: Record<string, string> = {};
  for (const { name: attribute, value } of element.attributes) {
    const name = attribute.replace(/^data-/, '');
    if (belongsToOthers(name)) continue;
    options[findName(name, ['scene']) ?? name] = isCurly ? unquoted(value) : value;
  }
  return Object.keys(options).some((name) => nearMiss(name, SIGNS)) ? options : undefined;
}
