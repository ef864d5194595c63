// What the command line asks for, checked, and with every file that it names read.
import { specsOf } from '../options/catalog.ts';
import { endingOf, FONT_ENDINGS } from '../page/attachments.ts';
import { checkOptions } from '../page/checks.ts';
import type { Order } from '../page/html.ts';
import { wordingOf } from '../page/wording.ts';
import type { Own } from './arguments.ts';
import { inlineFont, inlineImage } from './local-files.ts';

export async function orderOf(own: Own, typed: Record<string, string>): Promise<Order> {
  const options = { ...typed };
  let { fontFile } = own;
  // No family's name ends as a font's file does.
  if (!fontFile && FONT_ENDINGS.includes(endingOf(options.font ?? ''))) {
    fontFile = options.font;
    delete options.font;
  }

  const choices = checkOptions(options);
  const { given } = choices;
  for (const [name, [kind]] of Object.entries(specsOf(choices.scene))) {
    if (kind === 'image' && given[name]) given[name] = await inlineImage(name, `${given[name]}`);
  }
  return {
    choices,
    wording: wordingOf(own, given.text as string | undefined),
    logo: own.logo && (await inlineImage('logo', own.logo)),
    fontFile: fontFile && (await inlineFont('font-file', fontFile)),
  };
}
