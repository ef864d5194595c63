// Prints the page, or saves it. A reader of the file sees the old page or the whole new one.
import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../common/errors.ts';
import { refuse, Refused } from '../page/refused.ts';

/** Not write-file-atomic, which takes a short write on a full disk for success. */
function replace(path: string, text: string, mode: number | undefined): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function save(path: string, html: string): void {
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a device or a pipe too.
    if (old ? !old.isFile() : !/[^/\\]$/.test(path)) {
      throw new Error('it must name a file, such as 404.html');
    }
    mkdirSync(dirname(path), { recursive: true });
    replace(old ? realpathSync(path) : path, html, old?.mode);
  } catch (error) {
    refuse('output', path, messageOf(error));
  }
}

export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      // A reader such as `head` may leave early.
      if (error.code !== 'EPIPE') reject(new Refused(`the output failed (${error.message})`));
    });
    process.stdout.write(text, (error) => error || resolve());
  });
}
