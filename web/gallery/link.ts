// Links: the whole state as the fragment of a URL. docs/gallery.md gives the format.
import { type Choices, tableOf } from '../options/catalog.ts';
import { isChannel, kindOf } from '../options/channels.ts';
import { refusal } from '../options/messages.ts';
import { findName, nearMiss, oneOf } from '../options/names.ts';
import type { Parsed } from '../options/spec.ts';
import {
  colorNames,
  commonOptions,
  contentOptions,
  CUT_OUT,
  ENGINE,
  FINISH,
  lookOptions,
  MOTION,
  type Option,
  PALETTE,
  sceneNamed,
  scenes,
  withoutFinish,
} from './catalog.ts';
import {
  change,
  type Changes,
  demandOf,
  idleNames,
  type Refuse,
  valuesOf,
  without,
} from './choices.ts';
import { isCutShort, LAST_FIELD, mend } from './link-damage.ts';
import { isPacked, packed, unpacked } from './shader/pack.ts';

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
  if (values.source) fields.set('source', packed(`${values.source}`));
  const chosen = idleNames(choices);
  if (chosen.length) fields.set('chosen', chosen.join());
  fields.delete(LAST_FIELD);
  fields.set(LAST_FIELD, spell(values[LAST_FIELD]!));
  return `#${fields}`;
}

/** Any other fragment is a place on the page. */
export function isLink(fragment: string): boolean {
  return mend(fragment).includes('=');
}

/** For a name that is no scene's: the nearest name, or else the scene that takes most of the fields. */
function likelyScene(typed: string, keys: string[]): string {
  const names = scenes.map(({ name }) => name);
  const taken = (scene: string): number => {
    return sceneNamed(scene).options.filter(({ name }) => keys.includes(name)).length;
  };
  return (
    names.find((name) => name === nearMiss(typed, names)) ??
    names.find((name) => typed && name.startsWith(typed)) ??
    names.toSorted((first, second) => taken(second) - taken(first))[0]!
  );
}

/** An address would let whoever wrote the link see who opens it. */
function objectionTo(option: Option, value: string): string | false {
  if (option.name === 'file') return 'a link must hold its shader as source';
  if (option.name === 'source') return isPacked(value) && 'it is damaged, or over 2 MB';
  const isImage =
    option.kind === 'image' || (isChannel(option.name) && kindOf(value) === 'picture');
  return isImage && !value.startsWith('data:image/') && 'a link must hold its image as a data: URL';
}

/** A fragment as `readLink` takes it, with any shader in plain text. */
export function unpackLink(fragment: string): Promise<string> {
  return unpacked(mend(fragment));
}

/** A whole link that lacks one of these options was saved when it always had this value. */
const ADDED: Record<string, Changes> = {
  anodize: { patina: 1 },
  constellation: { clearing: 0 },
  lattice: { size: 1, offset: 0, offsetY: 0, makeRoom: false },
  'led-matrix': { clearing: 0 },
  'liquid-heart': { offsetY: 0, makeRoom: false },
};

function migrate(changes: Changes, scene: string): void {
  for (const [name, value] of Object.entries(ADDED[scene] ?? {})) changes[name] ??= value;
  if (changes.text) changes.fontWeight ??= 800;
}

/** Opens as much as it can of any fragment, and passes the rest to `refuse`. */
export function readLink(fragment: string, refuse: Refuse): Choices {
  const query = isLink(fragment) ? mend(fragment) : '';
  const fields = new URLSearchParams(query);
  const keys = [...fields.keys()];
  const all = Object.fromEntries(fields);
  const { v = `${VERSION}`, scene: typed = OPENING_SCENE, chosen = '', ...rest } = all;
  if (v !== `${VERSION}`) {
    refuse(refusal('v', v, `this gallery reads version ${VERSION}, so the picture may differ`));
  }
  const names = scenes.map(({ name }) => name);
  const scene = findName(typed, names) ?? likelyScene(typed, keys);
  if (!findName(typed, names)) refuse(refusal('scene', typed, `it must be ${oneOf(typed, names)}`));

  const linked = [...pinnedOptions(scene), ...WRITTEN_IF_GIVEN];
  const linkedNames = linked.map(({ name }) => name);
  const last = keys.at(-1)!;
  const isCut = isCutShort(query, scene);
  if (isCut) {
    refuse(`This link is cut short at "${last}", so the picture may differ. Ask for it again.`);
    const option = linked.find(({ name }) => name === last);
    const isContent = option?.kind === 'image' || contentOptions(scene).includes(option!);
    const isUsable = option && !isContent && rest[last] && !demandOf(scene, last, rest[last]);
    // Half of a colour's digits are another colour.
    const isHalf = last !== 'background' && /^#.{3,4}$/.test(rest[last] ?? '');
    if (!isUsable || isHalf) delete rest[last];
  }

  const changes: Changes = { scene };
  for (const [key, value] of Object.entries(rest)) {
    const option = linked.find(({ name }) => findName(key, [name]));
    if (!option) {
      refuse(refusal('an option of this link', key, `it must be ${oneOf(key, linkedNames)}`));
      continue;
    }
    const objection = value && objectionTo(option, value);
    if (objection) refuse(refusal(option.name, value, objection));
    else changes[option.name] = value;
  }
  // A preset that is gone was only a name: its values stand beside it in the link.
  const isWhole = fields.has('v') && 'background' in changes;
  if (isWhole && !findName(`${changes.preset}`, Object.keys(tableOf(scene).presets))) {
    delete changes.preset;
  }
  if (isWhole && !isCut) migrate(changes, scene);
  const choices = change(undefined, changes, refuse);
  const merelyPinned = idleNames(choices).filter((name) => !chosen.split(',').includes(name));
  return { scene, given: without(choices.given, merelyPinned) };
}
