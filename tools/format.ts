// `npm run format` lays out all the code.
import { clangTools, installNpmPackages } from './setup.ts';
import { run } from './shell.ts';
import { clangFormatted } from './sources.ts';

installNpmPackages();
run('clang-format', ['-i', ...clangFormatted()], { env: clangTools().env });
run('npx', ['prettier', '--write', '--cache', '--log-level', 'warn', '.']);
