// What the layer shows before it has a picture: the backdrop, the scene's colours, and `text` as text.
import { isCanvas } from '../common/dom.ts';
import { SCENES } from '../generated/summaries.ts';
import { defaultBackground, peek } from '../options/pending.ts';
import type { Session } from './state.ts';

const LABEL_VMIN = 50;

export function showPlaceholder({ mounted, stage, darkText }: Session): void {
  const { label, back } = mounted.layer;
  const { scene } = mounted.choices;
  const option = (name: string): string => peek(mounted.choices, name);
  const text = option('text');
  if (label.textContent !== text) {
    label.textContent = text;
    label.style.fontSize = `${LABEL_VMIN / Math.sqrt(text.length + 4)}vmin`;
  }
  if (stage || isCanvas(mounted.host)) return;

  // The second is ignored unless it is a colour.
  back.style.backgroundColor = defaultBackground(scene, option('preset'), darkText());
  if (option('background')) back.style.backgroundColor = option('background');
  const [, , , glow] = SCENES[scene]!;
  // A preset's colours are in its table, which has not come.
  const colors = option('color') || option('colors') || (option('preset') ? '' : glow!);
  if (glow && !text && !option('mask') && !option('opacity'))
    back.style.setProperty('--glow', colors);
}
