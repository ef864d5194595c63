// `node tools/thumbnails.ts` takes the gallery's picture of every scene and preset, from the build in
// dist/. Name scenes to take only those.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Values } from '../web/options/spec.ts';
import { namesAsked, scenes } from './catalog.ts';
import { openCamera } from './photos/camera.ts';
import type { Shot } from './photos/poses.ts';
import { root, say } from './shell.ts';

const FOLDER = join(root, 'web/gallery/thumbnails');
/** A small box, so that lines and shapes can still be told apart on a tile. */
const SHOT: Shot = { box: [400, 250], ratio: 1.2, fit: 'cover' };
/** For scenes that are made of dots. */
const CLOSE_UP: Shot = { box: [240, 150], ratio: 2, fit: 'cover' };
const SHOTS: Record<string, Shot> = {
  constellation: CLOSE_UP,
  drift: CLOSE_UP,
  'led-matrix': CLOSE_UP,
};
/** A tile on a dense screen. */
const WIDTH = 240;
const POSE: Values = { seed: 2 };
/** For scenes that are better known by another picture. */
const POSES: Record<string, Values> = { lattice: { seed: 6 } };

const asked = namesAsked(scenes.map(({ name }) => name));
const camera = await openCamera();
for (const { name: scene, presets } of scenes) {
  if (!asked.includes(scene)) continue;
  rmSync(join(FOLDER, scene), { recursive: true, force: true });
  mkdirSync(join(FOLDER, scene), { recursive: true });
  for (const preset of [undefined, ...presets.map(({ name }) => name)]) {
    const options = { scene, preset, ...POSE, ...POSES[scene] };
    const picture = await camera.snap(
      SHOTS[scene] ?? SHOT,
      { onLight: false, masked: false },
      options,
    );
    await picture
      .resize(WIDTH)
      .webp({ quality: 72, effort: 6, smartSubsample: true })
      .toFile(join(FOLDER, scene, `${preset ?? 'default'}.webp`));
  }
  say(`took the thumbnails of ${scene}`);
}
await camera.close();
