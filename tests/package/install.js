// Packs the package and installs the tarball in a temporary folder, as a user of it would.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import { root } from '../../tools/shell.ts';

/** Without what `npm test` adds, which points npm and Node back at the checkout. */
const inherited = Object.entries(process.env).filter(([name]) => {
  return !/^(npm_config_local_prefix|NODE_TEST_CONTEXT)$/.test(name);
});
export const env = {
  ...Object.fromEntries(inherited),
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
};

/** Resolves with `stdout` and `stderr`. A failure rejects, with those and the exit `code`. */
export async function execute(cwd, program, ...args) {
  try {
    return await promisify(execFile)(program, args, { cwd, env });
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

/** `withTools` also brings the bundlers and the apps. The folder goes when the test file is done. */
export async function installPackage({ withTools = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'backlit-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  const npm = (...args) => execute(folder, 'npm', ...args, '--ignore-scripts', '--prefer-offline');

  if (withTools) {
    for (const name of ['package.json', 'package-lock.json', 'apps']) {
      cpSync(join(root, 'tests/package', name), join(folder, name), { recursive: true });
    }
  } else {
    writeFileSync(join(folder, 'package.json'), '{}');
  }
  const { stdout } = await npm('pack', '--json', root);
  const tarball = join(folder, JSON.parse(stdout)[0].filename);
  await npm('install', '--no-audit', tarball);
  return { folder, tarball };
}
