// Finds the browsers that the tests and benchmarks drive, and installs Debian's if it may.
import { fail, findProgram, run, say } from '../shell.ts';

const PROGRAMS = {
  chromium: { names: ['chromium', 'chromium-browser', 'google-chrome'], debian: ['chromium'] },
  firefox: { names: ['firefox-esr', 'firefox'], debian: ['firefox-esr', 'libgl1-mesa-dri'] },
  webkit: { names: ['MiniBrowser'], debian: ['webkit2gtk-driver', 'libgl1-mesa-dri'] },
  xvfb: { names: ['xvfb-run'], debian: ['xvfb', 'xauth'] },
};
/** Debian keeps WebKit's browser off PATH. */
const WEBKIT_FOLDERS = ['x86_64', 'aarch64'].flatMap((cpu) => {
  return ['4.0', '4.1'].map((api) => `/usr/lib/${cpu}-linux-gnu/webkit2gtk-${api}`);
});
const FONTS = ['fonts-dejavu-core', 'fonts-noto-color-emoji'];

type Program = keyof typeof PROGRAMS;

function find(key: Program): string | undefined {
  return (
    process.env[`BACKLIT_${key.toUpperCase()}`] || findProgram(PROGRAMS[key].names, WEBKIT_FOLDERS)
  );
}

/** Returns the path of each program that is asked for. */
export function findBrowsers(...keys: Program[]): string[] {
  const missing = keys.filter((key) => !find(key));
  if (missing[0]) {
    const packages = [...new Set(missing.flatMap((key) => PROGRAMS[key].debian)), ...FONTS];
    if (process.getuid?.() !== 0 || !findProgram(['apt-get'])) {
      fail(
        `${missing.join(' and ')} could not be found. On Debian: sudo apt-get install ` +
          `${packages.join(' ')}. Elsewhere, give the path in BACKLIT_${missing[0].toUpperCase()}.`,
      );
    }
    say(`installing ${packages.join(', ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '--yes', '-qq', ...packages], { env });
  }
  return keys.map((key) => find(key) ?? fail(`${key} was installed, but could not be found`));
}
