// `npm run pictures` remakes docs/pictures/ from the built library, or only those that it names.
import { join } from 'node:path';
import { EFFECTS } from '../web/effects/names.ts';
import { type Layout, openStudio, type Shot } from './browser/studio.ts';
import { namesAsked, scenes } from './catalog.ts';
import { root } from './shell.ts';

/** The seed and the moment to show, for scenes where it matters. */
const POSES: Record<string, Shot> = {
  aurora: { seed: 3 },
  constellation: { seed: 2 },
  drift: { time: 5 },
  gradient: { seed: 3 },
  lattice: { seed: 6 },
  waves: { seed: 3, time: 30 },
};
const posed = (scene: string, box: string): Shot => ({ scene, box, ...POSES[scene] });

const piece = { scene: 'lattice', box: '640x640' };
const bare = { ...piece, seed: 6, frame: 'none', explosion: 'none', celestial: 'none', time: 22 };
function everyChoice(name: string, options: Shot = {}): Shot[] {
  const lattice = scenes.find((scene) => scene.name === 'lattice')!;
  const { choices = [] } = lattice.options.find((option) => option.name === name)!;
  return choices
    .filter((choice) => choice !== 'none')
    .map((choice) => ({ ...bare, light: 'west', ...options, [name]: choice, label: choice }));
}
/** That seed's constellation is a single star. */
const withManyStars = (shot: Shot): Shot =>
  shot.celestial === 'constellation' ? { ...shot, seed: 1 } : shot;
const seeds = Array.from({ length: 24 }, (_, index) => index + 1);
const sixAcross = { zoom: 0.375, width: 1460, quality: 62 };

const SHEETS: Record<string, [Shot[], Layout?]> = {
  ...Object.fromEntries(scenes.map(({ name }) => [name, [[posed(name, '960x540')]]])),
  heroes: [
    [
      { scene: 'gradient', preset: 'horizon', headline: 'white' },
      { scene: 'waves', preset: 'silk', headline: '#1a1218' },
      { scene: 'gradient', preset: 'canopy', headline: '#14162a' },
      { scene: 'aurora', preset: 'arc', headline: 'white' },
    ].map((shot) => ({ ...shot, seed: 4, box: '1200x640' })),
    { zoom: 0.56, width: 1350, quality: 86 },
  ],
  scenes: [
    scenes.filter(({ name }) => name !== 'shader').map(({ name }) => posed(name, '840x560')),
    { zoom: 0.4, width: 1358 },
  ],
  effects: [
    ['none', ...EFFECTS].map((effect) => ({
      ...posed('anodize', '440x280'),
      effect,
      label: effect,
    })),
    { width: 1328 },
  ],
  'lattice-seeds': [seeds.map((seed) => ({ ...piece, seed, label: seed })), sixAcross],
  'lattice-catalog': [
    [
      ...everyChoice('primitive'),
      ...everyChoice('explosion', { primitive: 'hexahedron', frame: 'narrow' }),
      ...everyChoice('celestial', { primitive: 'none' }).map(withManyStars),
    ],
    sixAcross,
  ],
};

const asked = namesAsked(Object.keys(SHEETS));
const studio = await openStudio();
for (const name of asked) {
  const [shots, layout] = SHEETS[name]!;
  await studio.sheet(join(root, `docs/pictures/${name}.jpg`), shots, { quality: 78, ...layout });
}
await studio.close();
