// Brings the file that an image option names into the page.
import { readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { bitmapFault, svgFault } from './image-faults.ts';
import { refuse } from './refused.ts';

const MAX_MEGABYTES = 2;
/** What every browser shows. */
const TYPES: Record<string, string> = {
  '.svg': 'svg+xml',
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
  '.avif': 'avif',
  '.gif': 'gif',
};

/** Returns a data URL. */
export function inlineImage(option: string, path: string): string {
  if (path.startsWith('data:image/')) return path;
  if (/^([a-z][a-z+.-]+:|\/\/)/i.test(path)) {
    refuse(option, path, 'the page makes no requests. Give a local file, which is put into it');
  }
  const type = TYPES[extname(path).toLowerCase()];
  if (!type)
    refuse(option, path, `it must be a file that ends in ${Object.keys(TYPES).join(', ')}`);

  let content: Buffer | undefined;
  try {
    if (statSync(path).size <= MAX_MEGABYTES * 1e6) content = readFileSync(path);
  } catch (error) {
    refuse(option, path, `it could not be read (${(error as Error).message})`);
  }
  if (!content?.length) refuse(option, path, `it must be an image of up to ${MAX_MEGABYTES} MB`);
  const fault = type === 'svg+xml' ? svgFault(content) : bitmapFault(content);
  if (fault) refuse(option, path, fault);
  return `data:image/${type};base64,${content.toString('base64')}`;
}
