// Takes pictures of scenes, side by side on one sheet, for judging the look:
//
//   node tools/shot.ts build/sheet.png 'scene=anodize&time=8' 'scene=anodize&box=390x844&ratio=2'
//
// Each shot is a query string of what browser/studio.ts takes. `--width` and `--zoom` size the sheet.
import { parseArgs } from 'node:util';
import { openStudio } from './browser/studio.ts';
import { fail } from './shell.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { width: { type: 'string' }, zoom: { type: 'string' } },
});
const [output, ...queries] = positionals;
if (!output || !queries.length) fail("give a file and some shots: sheet.png 'scene=anodize'");
const shots = queries.map((query) => Object.fromEntries(new URLSearchParams(query)));
const studio = await openStudio();
await studio.sheet(output, shots, values);
await studio.close();
