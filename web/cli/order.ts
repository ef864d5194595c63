// What the command line asks for, checked, and with every file that it names read.
import { endingOf, FONT_ENDINGS } from '../page/attachments.ts';
import { checkOptions } from '../page/checks.ts';
import type { Order } from '../page/html.ts';
import { imageNames } from '../page/parts.ts';
import { refuse } from '../page/refused.ts';
import { wordingOf } from '../page/wording.ts';
import type { Own } from './arguments.ts';
import { inlineFont, inlineImage, inlineShader } from './local-files.ts';

/** No shader is one word that ends as a file's name does. */
const SHADER_PATH = /^[^;{}\n]+\.(glsl|frag|fs|json|txt)$/i;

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
  for (const name of imageNames(choices.scene, given)) {
    given[name] = await inlineImage(name, `${given[name]}`);
  }
  const { source, file } = given;
  if (source && file) refuse('file', file, 'source would take its place. Give only one of them');
  if (file || SHADER_PATH.test(`${source}`)) {
    given.source = await inlineShader(file ? 'file' : 'source', `${file || source}`);
    delete given.file;
  }
  return {
    choices,
    wording: wordingOf(own, given.text as string | undefined),
    logo: own.logo && (await inlineImage('logo', own.logo)),
    fontFile: fontFile && (await inlineFont('font-file', fontFile)),
  };
}
