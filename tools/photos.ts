// `npm run photos` has each scene photograph itself for the fallback. Name scenes to take only those.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sharp } from 'sharp';
import type { Rgba } from '../web/engine/protocol.ts';
import type { Values } from '../web/options/spec.ts';
import { namesAsked, scenes } from './catalog.ts';
import type { Scene } from '../web/options/described.ts';
import { type Album, imagePath, MAX_PHOTO_BYTES, PHOTO_FOLDER } from './photos/albums.ts';
import { openCamera } from './photos/camera.ts';
import { keyColors, ownColors, trialPalettes } from './photos/palettes.ts';
import { type Pose, POSES, type Shot, USUAL_POSES } from './photos/poses.ts';
import { fitRecipe, type Sample } from './photos/recipe.ts';

/** Recipes are found in a small box, to save time. */
const TRIAL_SHOT: Shot = { box: [400, 256], ratio: 1, fit: 'cover' };
/** How much more the pose's own colours matter than another palette. */
const OWN_WEIGHT = 300;
/** A photo with this share of nearly black pixels shows things in empty space. */
const SPARSE_SHARE = 0.05;
const NEARLY_BLACK = 12;
const QUALITIES = [94, 90, 85, 80, 75, 65, 55, 45, 35, 25, 18];

/** Empty space is black in a photo: one from a light page is a negative. */
function exposed(picture: Sharp, onLight: boolean): Sharp {
  return picture.flatten({ background: onLight ? 'white' : 'black' }).negate(onLight);
}

const pixelsOf = (picture: Sharp): Promise<Buffer> => picture.ensureAlpha().raw().toBuffer();

function isSparse(photo: Uint8Array): boolean {
  let count = 0;
  for (let at = 0; at < photo.length; at += 4) {
    count += Number(Math.max(photo[at]!, photo[at + 1]!, photo[at + 2]!) < NEARLY_BLACK);
  }
  return count > (SPARSE_SHARE * photo.length) / 4;
}

/** At the best quality that fits. */
async function compress(picture: Sharp): Promise<{ bytes: Buffer; quality: number }> {
  for (const quality of QUALITIES) {
    const bytes = await picture.webp({ quality, effort: 6, smartSubsample: true }).toBuffer();
    if (bytes.length <= MAX_PHOTO_BYTES) return { bytes, quality };
  }
  throw new Error('A photo is too large at any quality: give its shot a smaller box or ratio.');
}

async function photograph(scene: Scene, name: string, pose: Pose): Promise<Album[number]> {
  const { when = {}, shots } = pose;
  const { masked, onLight, ...values } = when;
  const takenOnLight = onLight === true;
  const colorOptions = scene.options.filter(({ kind }) => kind === 'color');
  const optionsOf = (colors: Rgba[]): Values => ({
    scene: scene.name,
    background: 'transparent',
    ...values,
    ...pose.options,
    ...Object.fromEntries(
      colors.map(([red, green, blue, alpha], index) => {
        return [colorOptions[index]!.name, `color(srgb ${red} ${green} ${blue} / ${alpha})`];
      }),
    ),
  });
  const own = (onLight: boolean) => ownColors(scene, pose.options?.preset, onLight);
  // One colour needs no telling apart.
  const keys = colorOptions.length > 1 ? keyColors(colorOptions.length) : own(takenOnLight);
  const snap = (shot: Shot, onLight: boolean, colors: Rgba[]) => {
    return camera.snap(shot, { onLight, masked: !!masked }, optionsOf(colors));
  };
  const take = async (shot: Shot) => exposed(await snap(shot, takenOnLight, keys), takenOnLight);

  const photo = await pixelsOf(await take(TRIAL_SHOT));
  async function recipe(onLight: boolean) {
    if (when.onLight === !onLight) return [];
    const samples: Sample[] = [];
    for (const colors of [own(onLight), ...trialPalettes(scene, onLight)]) {
      const weight = samples.length ? 1 : OWN_WEIGHT;
      samples.push({
        colors,
        weight,
        pixels: await pixelsOf(await snap(TRIAL_SHOT, onLight, colors)),
      });
    }
    return fitRecipe(photo, samples, !masked && isSparse(photo));
  }

  const prints = [];
  for (const [shape, shot] of Object.entries(shots)) {
    const file = `${name}-${shape}`;
    const picture = await take(shot);
    const { width, height } = await picture.metadata();
    if (shot.fit === 'folded') picture.extract({ left: 0, top: 0, width: width >> 1, height });
    const { bytes, quality } = await compress(picture);
    writeFileSync(imagePath(scene.name, file), bytes);
    console.log(`${scene.name}/${file}: ${bytes.length} bytes, at quality ${quality}`);
    prints.push({ file, box: shot.box, fit: shot.fit });
  }
  return {
    when,
    haze: pose.haze,
    prints,
    onDark: await recipe(false),
    onLight: await recipe(true),
  };
}

const asked = namesAsked(scenes.map(({ name }) => name));
const camera = await openCamera();
for (const scene of scenes.filter(({ name }) => asked.includes(name))) {
  const folder = join(PHOTO_FOLDER, scene.name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const lines = [];
  for (const [name, pose] of Object.entries(POSES[scene.name] ?? USUAL_POSES)) {
    lines.push(JSON.stringify(await photograph(scene, name, pose)));
  }
  writeFileSync(join(folder, 'album.json'), `[\n${lines.join(',\n')}\n]\n`);
}
await camera.close();
