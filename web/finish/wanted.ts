// Whether a picture needs finishing. The stage asks this before it fetches the rest of the folder.
import type { Size, Zone } from '../engine/protocol.ts';
import type { Resolved } from '../options/resolve.ts';

export interface Finishing extends Resolved {
  zones: Zone[];
  box: Size;
  pixels: Size;
}

type Subject = Pick<Resolved, 'options' | 'table'>;

/** A scene with a `grain` of its own draws that itself, unless under an effect. Its photos have none. */
export function grainOf({ options, table }: Subject, isFallback: boolean): number {
  const isLaidOver = !table.options.grain || (isFallback && options.effect === 'none');
  return isLaidOver ? (options.grain as number) : 0;
}

export function needsFinish(subject: Subject, isFallback: boolean): boolean {
  const { opacity, fade = '' } = subject.options;
  return (opacity as number) < 1 || !!`${fade}` || grainOf(subject, isFallback) > 0;
}
