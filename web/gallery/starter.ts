// The download: a page that shows what is on the stage, and only those of the library's files that it needs.
import { FILE_NAMES } from 'built';
import { strToU8, zipSync } from 'fflate';
import { seriesFor } from '../fallback/album.ts';
import { ALBUMS } from '../generated/albums.ts';
import { resolve } from '../options/catalog.ts';
import type { Values } from '../options/spec.ts';
import { partsFor } from '../page/parts.ts';
import { wholeScript } from '../page/pieces.ts';
import { readBuilt } from './files.ts';
import { type Design, elementFor } from './snippets.ts';

const FROM_DISK = 'from-disk.js';
const FONT = 'cut-out.woff2';

/** The names in dist/. The photos are for every shape of screen, on a dark page or a light one. */
function libraryFiles(scene: string, options: Values): string[] {
  const photos = [false, true]
    .flatMap((onLight) => seriesFor(ALBUMS[scene]!, options, onLight)[0]?.prints ?? [])
    .map(({ file }) => file);
  const scripts = ['backlit', ...partsFor(scene, options), ...photos].map((name) => `${name}.js`);
  const builds = [scene, `${scene}.threads`].flatMap((build) => [`${build}.js`, `${build}.wasm`]);
  return ['LICENSES.txt', ...[...scripts, ...builds].flatMap((name) => FILE_NAMES[name] ?? [])];
}

function pageFor({ choices, face }: Design): string {
  return `<!doctype html>
<!-- Open this file, or put it on any web server with what lies beside it. backlit/ holds only what
     these options need: for others, put the whole library there. -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Your page</title>
<link rel="icon" href="data:,">
<style>
  body { margin: 0; font-family: system-ui, sans-serif; text-align: center }
  h1 { margin: 1.5rem; font-size: clamp(2.5rem, 8vw, 6rem); letter-spacing: -0.04em }
</style>
<!-- A browser will not load backlit/ from a disk. On a server, this script and ${FROM_DISK} can go. -->
<script>
  if (location.protocol === 'file:') document.write('<script src="${FROM_DISK}"><\\/script>');
</script>
<script src="backlit/backlit.js"></script>
</head>
<body>

${elementFor({ choices, face: face && { ...face, url: FONT } }, '100svh')}

</body>
</html>
`;
}

export async function zipStarter(design: Design): Promise<File> {
  const { choices, face } = design;
  const options = resolve(choices);
  const [fromDisk, ...library] = await Promise.all([
    wholeScript(readBuilt, choices.scene, options),
    ...libraryFiles(choices.scene, options).map(async (name) => {
      return [`backlit/${name}`, await readBuilt('dist', name)];
    }),
  ]);
  const zip = zipSync({
    'index.html': strToU8(pageFor(design)),
    [FROM_DISK]: strToU8(fromDisk),
    ...(face && { [FONT]: face.bytes }),
    ...Object.fromEntries(library),
  });
  return new File([zip], `backlit-${choices.scene}.zip`, { type: 'application/zip' });
}
