// `npm run site` builds the library, then writes the gallery and all that it links to, in site/.
import './build.ts';
import { join } from 'node:path';
import { root, say } from './shell.ts';

// Imported only now: on a fresh clone, the build has only just installed the bundler.
const { writeSite } = await import('./site/write.ts');

export const folder = join(root, 'site');
await writeSite(folder);
say('wrote site/');
