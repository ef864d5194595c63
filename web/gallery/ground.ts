// What the scene stands on, on the stage. Whatever leaves the gallery needs the same to look the same.
import type { Rgba } from '../engine/protocol.ts';
import type { Choices } from '../options/catalog.ts';
import { isDarkText, over } from '../options/color.ts';
import { isOnLight, valuesOf } from './choices.ts';
import { rgbaOf } from './color.ts';

export interface Ground {
  /** Whether any of the page shows through the scene. */
  isSeeThrough: boolean;
  /** The colour of that page. */
  page: string;
  /** The opaque colour that shows where the scene draws nothing. */
  backdrop: Rgba;
  /** A colour for text in front. */
  ink: string;
}

export function groundOf(choices: Choices): Ground {
  const { background, fade = '' } = valuesOf(choices);
  const color = rgbaOf(background);
  const page = isOnLight(choices) ? '#fff' : '#000';
  const backdrop = over(color, rgbaOf(page));
  const ink = isDarkText(backdrop) ? '#fff' : '#000';
  return { isSeeThrough: color[3] < 1 || !!`${fade}`, page, backdrop, ink };
}

export function stageElement(): HTMLElement {
  return document.querySelector('.stage')!;
}
