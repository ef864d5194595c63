// The licence notices of what is compiled or bundled in, copied from where each came from.
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root } from '../shell.ts';
import { read, write } from '../files.ts';

type Notice = [name: string, text: string];

const IN_EMSCRIPTEN = {
  Emscripten: 'LICENSE',
  musl: 'system/lib/libc/musl/COPYRIGHT',
  'libc++': 'system/lib/libcxx/LICENSE.TXT',
  'libc++abi': 'system/lib/libcxxabi/LICENSE.TXT',
  'compiler-rt': 'system/lib/compiler-rt/LICENSE.TXT',
};

function entryOf(folder: string, pattern: RegExp): string {
  const name = readdirSync(folder).find((each) => pattern.test(each));
  return name ? join(folder, name) : fail(`${folder} has nothing that matches ${pattern}`);
}

/** glm installs no licence. It is a section of the manual in conda's cache, which may be emptied. */
function glmNotice(prefix: string): string {
  const kept = join(prefix, 'share', 'glm-manual.md');
  if (!existsSync(kept)) {
    const record = JSON.parse(readFileSync(entryOf(join(prefix, 'conda-meta'), /^glm-/), 'utf8'));
    const manual = join(record.extracted_package_dir, 'info/licenses/manual.md');
    if (!existsSync(manual)) fail(`glm's licence is gone. Delete ${prefix}, and build again`);
    copyFileSync(manual, kept);
  }
  return readFileSync(kept, 'utf8').match(/^### (The MIT License[^]+?SOFTWARE\.)$/m)![1]!;
}

function compiledNotices(prefix: string): Notice[] {
  const emscripten = entryOf(join(prefix, 'lib'), /^emscripten-/);
  const notices = Object.entries(IN_EMSCRIPTEN).map(([name, path]): Notice => {
    return [name, readFileSync(join(emscripten, path), 'utf8')];
  });
  return [...notices, ['glm', glmNotice(prefix)]];
}

export function bundledNotices(inputs: string[]): Notice[] {
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const text = readFileSync(entryOf(join(root, folder), /^licen[cs]e/i), 'utf8');
    return [folder.split('node_modules/').pop()!, text];
  });
}

export function noticesText(opening: string, notices: Notice[]): string {
  const rule = '='.repeat(80);
  const sections = notices.map(([name, text]) => `${rule}\n${name}\n${rule}\n\n${text.trim()}\n`);
  return [`${opening}\n`, ...sections].join('\n');
}

/** The inputs are the files that the bundler took in: for pages, and for the command. */
export function writeNotices(prefix: string, pageInputs: string[], commandInputs: string[]): void {
  const inPages: Notice[] = [
    ['Backlit', read('LICENSE')],
    ...compiledNotices(prefix),
    ...bundledNotices(pageInputs),
  ];
  write(
    'dist/LICENSES.txt',
    noticesText('Backlit, and what is compiled or bundled into it.', inPages),
  );
  const opening =
    'What is bundled into the backlit command. For all that reaches a page, see dist/LICENSES.txt.';
  write('lib/LICENSES.txt', noticesText(opening, bundledNotices(commandInputs)));
}
