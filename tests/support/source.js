// Imports one of the TypeScript sources into Node.
import { buildSync } from 'esbuild';
import { root } from '../../tools/shell.ts';

export function importSource(path) {
  const settings = { absWorkingDir: root, bundle: true, format: 'esm', write: false };
  const [bundle] = buildSync({ ...settings, entryPoints: [path] }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
}
