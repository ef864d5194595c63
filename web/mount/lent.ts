// What the loader lends to the files that it fetches, so that a visitor downloads it once. They
// import these as usual, and tools/lending.ts turns that into a look-up in this list.
import { create, isBody, isCanvas, parentOf, viewOf } from '../common/dom.ts';
import { complain, messageOf } from '../common/errors.ts';
import { keyed, listen, onAbort, watchChildren } from '../common/lifetime.ts';
import { within } from '../common/time-limit.ts';
import { SCENES } from '../generated/summaries.ts';
import { isDarkText, luminance, toRgba } from '../options/color.ts';
import { quote, refusal, toText } from '../options/messages.ts';
import { findName, isOff, nearMiss, oneOf, simplify } from '../options/names.ts';
import { defaultBackground } from '../options/pending.ts';
import { plain, tidy } from '../options/typing.ts';
import { advice, withPart } from './files.ts';
import { createLayer, layersOf } from './layer.ts';

/** The build fills this in. It differs between releases, which may share a page. */
declare const LENT_KEY: string;

export function lend(): void {
  (globalThis as Record<symbol, unknown>)[Symbol.for(LENT_KEY)] ??= [
    create,
    isBody,
    isCanvas,
    parentOf,
    viewOf,
    complain,
    messageOf,
    keyed,
    listen,
    onAbort,
    watchChildren,
    within,
    SCENES,
    isDarkText,
    luminance,
    toRgba,
    quote,
    refusal,
    toText,
    findName,
    nearMiss,
    oneOf,
    simplify,
    defaultBackground,
    isOff,
    plain,
    tidy,
    advice,
    withPart,
    createLayer,
    layersOf,
  ];
}
