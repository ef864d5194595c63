// Has the parts in dist/ take what web/mount/lent.ts lists from the loader, in place of copies.
import type { Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { contentHash } from './content-hash.ts';
import { root } from './shell.ts';

const path = join(root, 'web/mount/lent.ts');
const source = readFileSync(path, 'utf8');
const wordsOf = (text: string): string[] => text.match(/\w+/g)!;
const list = wordsOf(source.match(/\?\?= \[([^\]]+)/)![1]!);
const lenders = new Map(
  source
    .matchAll(/^import \{(.+)\} from '(.+)'/gm)
    .map(([, names, from]) => [resolve(dirname(path), from!), wordsOf(names!)]),
);

export function lentKey(): string {
  const texts = [...lenders.keys()].map((file) => readFileSync(file, 'utf8'));
  return `backlit ${contentHash(source + texts.join())}`;
}

export const borrowing: Plugin = {
  name: 'borrowing',
  setup(bundler) {
    bundler.onResolve({ filter: /^lent$/ }, () => ({ path: 'lent', namespace: 'lent' }));
    bundler.onLoad({ filter: /./, namespace: 'lent' }, () => ({
      contents: `export const borrow = (index) => globalThis[Symbol.for('${lentKey()}')][index];`,
    }));
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return lenders.has(file) ? { path: file, namespace: 'borrowed' } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: 'borrowed' }, ({ path }) => {
      const borrowed = lenders.get(path)!.map((name) => {
        return `export const ${name} = /* @__PURE__ */ borrow(${list.indexOf(name)});`;
      });
      // A module's own exports outrank those that it passes on.
      const rest = `import { borrow } from 'lent'; export * from ${JSON.stringify(path)};`;
      return { contents: rest + borrowed.join(''), resolveDir: root };
    });
  },
};
