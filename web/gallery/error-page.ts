// The one-file error page for what is on the stage, by the same code as `backlit page`.
import { fontUrl, imageUrl } from '../page/attachments.ts';
import { checkOptions } from '../page/checks.ts';
import { writePage } from '../page/html.ts';
import { imageNames } from '../page/parts.ts';
import { refuse } from '../page/refused.ts';
import { statusOf, type Wording, wordingOf } from '../page/wording.ts';
import { optionsOf } from './choices.ts';
import { readBuilt } from './files.ts';
import { familiesOf } from './lettering.ts';
import type { Design } from './snippets.ts';

export interface Request extends Design {
  words: Partial<Wording>;
  logo: File | undefined;
  font: File | undefined;
}

export async function makeErrorPage(request: Request): Promise<[file: File, policy: string]> {
  const { face, words, logo, font } = request;
  const options = optionsOf(request.choices);
  const text = options.text as string | undefined;
  if (text) {
    delete options.mask;
    options.font = familiesOf(request.choices);
  }
  for (const name of ['file', ...imageNames(request.choices.scene, options)]) {
    const url = options[name];
    if (url && !`${url}`.startsWith('data:image/')) {
      refuse(name, url, 'the page makes no requests, so it can hold no address');
    }
  }
  const order = {
    choices: checkOptions(options),
    wording: wordingOf(words, text),
    logo: logo && (await imageUrl('logo', logo)),
    fontFile: font ? await fontUrl('font', font) : face?.url,
  };
  const { html, policy } = await writePage(order, readBuilt);
  const file = new File([html], `${statusOf(text)}.html`, { type: 'text/html' });
  return [file, isSecureContext ? await policy() : ''];
}
