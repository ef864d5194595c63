// Links: the whole state as the fragment of a URL. docs/gallery.md gives the format.
import { type Choices, tableOf } from '../options/catalog.ts';
import { refusal } from '../options/messages.ts';
import { findName, oneOf } from '../options/names.ts';
import type { Parsed } from '../options/spec.ts';
import {
  colorNames,
  commonOptions,
  CUT_OUT,
  ENGINE,
  FINISH,
  lookOptions,
  MOTION,
  type Option,
  PALETTE,
  scenes,
  withoutFinish,
} from './catalog.ts';
import { change, type Changes, type Refuse, valuesOf } from './choices.ts';

const VERSION = 1;
const OPENING_SCENE = scenes[0]!.name;

/** Written even at their defaults, so that a link outlives a change to a default or a preset. */
function pinnedOptions(scene: string): Option[] {
  const look = withoutFinish(lookOptions(scene));
  return [...commonOptions('preset', 'seed'), ...look, ...FINISH, ...CUT_OUT, ...MOTION];
}
const WRITTEN_IF_GIVEN = [...PALETTE, ...commonOptions('paused', 'time'), ...ENGINE];

/** A value as an attribute or a link spells it. */
export function spell(value: Parsed): string {
  return Array.isArray(value) ? value.join() || 'none' : String(value);
}

export function writeLink(choices: Choices): string {
  const values = valuesOf(choices);
  const fields = new URLSearchParams({ v: `${VERSION}`, scene: choices.scene });
  const given = WRITTEN_IF_GIVEN.filter(({ name }) => name in choices.given);
  // Written out, the colours that follow from a palette would override it.
  for (const name of values.colors ? colorNames(choices.scene) : []) {
    values[name] = choices.given[name];
  }
  for (const { name } of [...pinnedOptions(choices.scene), ...given]) {
    if (values[name] !== undefined) fields.set(name, spell(values[name]));
  }
  return `#${fields}`;
}

/** Any other fragment is a place on the page. */
export function isLink(fragment: string): boolean {
  return fragment.includes('=');
}

/** Opens as much as it can of any fragment, and passes the rest to `refuse`. */
export function readLink(fragment: string, refuse: Refuse): Choices {
  const fields = new URLSearchParams(isLink(fragment) ? fragment.replace(/^#/, '') : '');
  const { v = `${VERSION}`, scene: typed = OPENING_SCENE, ...rest } = Object.fromEntries(fields);
  if (v !== `${VERSION}`) {
    refuse(refusal('v', v, `this gallery reads version ${VERSION}, so the picture may differ`));
  }
  const names = scenes.map(({ name }) => name);
  const scene = findName(typed, names);
  if (!scene) {
    refuse(refusal('scene', typed, `it must be ${oneOf(typed, names)}`));
    return change(undefined, { scene: OPENING_SCENE }, refuse);
  }

  const linked = [...pinnedOptions(scene), ...WRITTEN_IF_GIVEN];
  const linkedNames = linked.map(({ name }) => name);
  const changes: Changes = { scene };
  for (const [key, value] of Object.entries(rest)) {
    const option = linked.find(({ name }) => findName(key, [name]));
    if (!option) {
      refuse(refusal('an option of this link', key, `it must be ${oneOf(key, linkedNames)}`));
    } else if (option.kind === 'image' && value && !value.startsWith('data:image/')) {
      // An address would let whoever wrote the link see who opens it.
      refuse(refusal(option.name, value, 'a link must hold its image as a data: URL'));
    } else {
      changes[option.name] = value;
    }
  }
  // A preset that is gone was only a name: its values stand beside it in the link.
  const isWhole = fields.has('v') && 'background' in changes;
  if (isWhole && !findName(`${changes.preset}`, Object.keys(tableOf(scene).presets))) {
    delete changes.preset;
  }
  // A link that pins its values and lacks this one was made with the full patina.
  if (isWhole && linkedNames.includes('patina')) changes.patina ??= 1;
  // Likewise, its text was drawn at this weight.
  if (isWhole && changes.text) changes.fontWeight ??= 800;
  return change(undefined, changes, refuse);
}
