// Whether a picture needs finishing. The stage asks this before it fetches the rest of the folder.
import type { Size, Zone } from '../engine/protocol.ts';
import type { Resolved } from '../options/resolve.ts';

export interface Finishing extends Resolved {
  zones: Zone[];
  box: Size;
  pixels: Size;
}

type Subject = Pick<Resolved, 'options' | 'table'>;

/** A scene with a `grain` of its own draws that itself, but its photos have none. */
export function grainOf({ options, table }: Subject, isFallback: boolean): number {
  return table.options.grain && !isFallback ? 0 : (options.grain as number);
}

export function needsFinish(subject: Subject, isFallback: boolean): boolean {
  const { opacity, fade = '' } = subject.options;
  return (opacity as number) < 1 || !!`${fade}` || grainOf(subject, isFallback) > 0;
}
