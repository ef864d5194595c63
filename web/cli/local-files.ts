// Brings the files that the command line names into the page.
import { openAsBlob, statSync } from 'node:fs';
import { messageOf } from '../common/errors.ts';
import { type Attachment, fontUrl, imageUrl, shaderText } from '../page/attachments.ts';
import { refuse } from '../page/refused.ts';

async function openFile(option: string, path: string): Promise<Attachment> {
  if (/^([a-z][a-z+.-]+:|\/\/)/i.test(path)) {
    refuse(option, path, 'the page makes no requests. Give a local file, which is put into it');
  }
  try {
    if (!statSync(path).isFile()) throw new Error('it is not a file');
    return new File([await openAsBlob(path)], path);
  } catch (error) {
    refuse(option, path, `it could not be read (${messageOf(error)})`);
  }
}

/** Returns a data URL. */
export async function inlineImage(option: string, path: string): Promise<string> {
  return path.startsWith('data:image/') ? path : imageUrl(option, await openFile(option, path));
}

/** Returns a data URL. */
export async function inlineFont(option: string, path: string): Promise<string> {
  return fontUrl(option, await openFile(option, path));
}

/** Returns its text. */
export async function inlineShader(option: string, path: string): Promise<string> {
  return shaderText(option, await openFile(option, path));
}
