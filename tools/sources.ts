// The project's source files, as git sees them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { capture, root } from './shell.ts';

export function sources(...patterns: string[]): string[] {
  const listing = ['ls-files', '--cached', '--others', '--exclude-standard', ...patterns];
  const paths = capture('git', listing).split('\n');
  return paths.filter((path) => path && existsSync(join(root, path)));
}

/** What clang-format lays out. GLSL is close enough to C for it. */
export const clangFormatted = (): string[] =>
  sources('*.cpp', '*.hpp', '*.vert', '*.frag', '*.glsl');
