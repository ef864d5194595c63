// `npm run format` lays out all the code.
import { setUp } from './setup.ts';
import { run } from './shell.ts';
import { clangFormatted } from './sources.ts';

const { env } = setUp();
run('clang-format', ['-i', ...clangFormatted()], { env });
run('npx', ['prettier', '--write', '--cache', '--log-level', 'warn', '.']);
