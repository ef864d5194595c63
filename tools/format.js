// `npm run format` lays out all the code.
import { setUp } from './setup.js';
import { run } from './shell.js';
import { clangFormatted } from './sources.js';

const { env } = setUp();
run('clang-format', ['-i', ...clangFormatted()], { env });
run('npx', ['prettier', '--write', '--cache', '--log-level', 'warn', '.']);
