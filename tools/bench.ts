// `npm run bench` runs every tests/bench/*.bench.js, and prints Markdown tables.
// `npm run bench -- anodize` runs only the files whose names hold that word.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.ts';

const words = process.argv.slice(2);
run(process.execPath, ['tools/build.ts']);
for (const file of readdirSync(join(root, 'tests/bench'))) {
  if (file.endsWith('.bench.js') && (!words.length || words.some((word) => file.includes(word)))) {
    run(process.execPath, [`tests/bench/${file}`], { stdio: 'inherit' });
  }
}
