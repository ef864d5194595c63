// The declaration files, once for `import` and once for `require`.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../shell.ts';
import { ENTRIES } from './entries.ts';
import { write } from '../files.ts';

export function writeDeclarations(): void {
  const project = {
    extends: '../tsconfig.json',
    compilerOptions: {
      noEmit: false,
      // The lint stage checks the types.
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: '../web',
      outDir: '../lib/types',
    },
    include: Object.values(ENTRIES).map((path) => `../${path}`),
  };
  write('build/declarations.json', JSON.stringify(project));
  run(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'build/declarations.json']);

  cpSync(join(root, 'lib/types'), join(root, 'lib/types-cjs'), { recursive: true });
  write('lib/types-cjs/package.json', '{ "type": "commonjs" }\n');
}
