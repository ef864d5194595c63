// The scenes and their options, with the words that describe them, and how the gallery groups them.
import json from '../generated/catalog.json';
import type { Catalog, Option, Scene } from '../options/described.ts';

export type { Option, Scene };

const catalog = json as unknown as Catalog;

export const { scenes } = catalog;

export function sceneNamed(name: string): Scene {
  return scenes.find((scene) => scene.name === name)!;
}

export function commonOptions(...names: string[]): Option[] {
  return names.map((name) => catalog.common.find((option) => option.name === name)!);
}

export const PALETTE = commonOptions('colors');
export const CUT_OUT = commonOptions('text', 'font', 'fontWeight', 'mask');
export const MOTION = commonOptions('speed', 'interactive');
/** These change how a picture is drawn, and not what is in it. */
export const ENGINE = commonOptions('quality', 'maxFps', 'maxPixelRatio', 'threads', 'worker');

/** What is done to any scene's picture. */
export const FINISH = catalog.common.filter(({ name }) =>
  /^(effect|opacity|fade|grain)/.test(name),
);

/** What a preset decides: the backdrop, and the scene's own options. */
export function lookOptions(scene: string): Option[] {
  return [...commonOptions('background'), ...sceneNamed(scene).options];
}

/** A scene may have a `grain` of its own, which is listed with the finish all the same. */
export function withoutFinish(options: Option[]): Option[] {
  return options.filter(({ name }) => !FINISH.some((option) => option.name === name));
}

/** What a visitor brings to a scene: a picture or a shader. It stays whichever preset is chosen. */
export function contentOptions(scene: string): Option[] {
  return sceneNamed(scene).options.filter(({ kind }) => kind === 'image' || kind === 'custom');
}

/** What is kept apart for each preset of a scene. */
export function tuningOptions(scene: string): Option[] {
  const content = contentOptions(scene);
  return withoutFinish(lookOptions(scene)).filter((option) => !content.includes(option));
}

/** The names of the options that `colors` decides, unless they are given too. */
export function colorNames(scene: string): string[] {
  return sceneNamed(scene)
    .options.filter(({ kind, addsHues }) => kind === 'color' || addsHues)
    .map(({ name }) => name);
}

const ACRONYMS = /\b(led|fps)\b/g;

/** `linkColor` is "Link color", and `led-matrix` is "LED matrix". */
export function title(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z\d]/g, ' $&')
    .replace(/[-_]/g, ' ')
    .toLowerCase();
  return words
    .replace(ACRONYMS, (word) => word.toUpperCase())
    .replace(/^./, (first) => first.toUpperCase());
}
