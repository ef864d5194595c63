// Options from the attributes of a script tag or an element, which other tools write to as well.
import { allOptionNames } from './choices.ts';
import { findName, nearMiss } from './parse.ts';

/** Words that are close to an option by chance. */
function belongsToOthers(name: string): boolean {
  return name in HTMLElement.prototype || /^(class|test|mount)$/.test(name);
}

/** Near misses are kept, so that they get a message. Other tools' attributes are dropped. */
export function readAttributes(element: Element): Record<string, string> {
  const names = allOptionNames();
  const isScript = element.localName === 'script';
  const options: Record<string, string> = {};
  for (const { name: attribute, value } of element.attributes) {
    const name = attribute.replace(/^data-/, '');
    if (isScript && name === attribute) continue;
    const known = findName(name, names);
    if (known || (!belongsToOthers(name) && nearMiss(name, names))) options[known ?? name] = value;
  }
  return options;
}
