// Saves the page. A reader sees the old file or the whole new one, and never a part.
import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../page/dom.ts';
import { refuse } from './refused.ts';

export function save(path: string, html: string): void {
  try {
    // The new file is renamed into place, which would replace a device or a pipe too.
    const isOther = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    if (isOther || !/[^/\\]$/.test(path)) throw new Error('it must name a file, such as 404.html');
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, html);
  } catch (error) {
    refuse('output', path, messageOf(error));
  }
}
