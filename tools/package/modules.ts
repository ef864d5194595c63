// Modules that the package's bundles take from dist/, or from the build itself.
import { type Plugin, transform, type TransformOptions } from 'esbuild';
import { bundleSettings } from '../bundle.ts';
import { distPath } from '../catalog.ts';
import { read } from '../files.ts';
import { root } from '../shell.ts';

/**
 * A script of dist/ that no longer needs a URL of its own. Emscripten names its wasm and its
 * pthreads by `new URL(..., import.meta.url)`, in code that never runs but that bundlers act on.
 */
export async function portableScript(name: string, settings?: TransformOptions): Promise<string> {
  const { minify, target, charset } = bundleSettings;
  const define = { 'import.meta.url': 'location.href' };
  const source = read(distPath(`${name}.js`));
  return (await transform(source, { minify, target, charset, define, ...settings })).code;
}

/** An esbuild plugin for a module that exists only in the build. It imports from the root. */
export function virtualModule(name: string, contents: string): Plugin {
  return {
    name,
    setup(bundler) {
      const filter = new RegExp(`^${name}$`);
      bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'generated' }));
      bundler.onLoad({ filter, namespace: 'generated' }, () => ({ contents, resolveDir: root }));
    },
  };
}
