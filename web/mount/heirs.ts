// Follows a host into the copies that a page makes of it, and into what the page puts in its place.
// It is fetched when that first happens.
import { onAbort, watchChildren } from '../common/lifetime.ts';
import { createLayer, layersOf } from './layer.ts';
import type { Mounted, Placement, Tag } from './state.ts';
import { hostOfTag } from './tag-host.ts';

/** An app may yet render the element that a script tag names. */
export function awaitHost(tag: Tag, came: () => void): void {
  const waiting = new AbortController();
  function look(): void {
    if (!hostOfTag(tag)) return;
    waiting.abort();
    came();
  }
  watchChildren([document], true, look, waiting.signal);
  look();
}

/** A router may put in a copy of the script tag, which does not run. That then stands for the tag. */
function heirOfTag({ where }: Placement, tag: Tag): Element | null {
  if (tag.isConnected) return hostOfTag(tag);
  const copy = [...tag.ownerDocument.scripts].find((other) => {
    return !('controller' in other) && other.isEqualNode(tag);
  });
  if (!copy) return null;
  where.tag = Object.assign(copy, { controller: tag.controller! });
  return hostOfTag(copy);
}

/** What was put in as the host was taken out, and is named or made like it, takes its place. */
export function findHeir(placement: Placement, records: MutationRecord[]): void {
  const { host } = placement.mounted;
  const { tag, selector } = placement.where;
  if (host.isConnected || placement.signal.aborted) return;
  if (tag) return placement.moveTo(heirOfTag(placement, tag));

  const isLike = (other: Element): boolean => {
    if (other.localName !== host.localName || !other.isConnected) return false;
    if (host.id) return other.id === host.id;
    return selector ? other.matches(selector) : other.isEqualNode(host);
  };
  const added = records.flatMap((record) => [...record.addedNodes] as Element[]);
  const kin = added.flatMap((node) => [node, ...(node.querySelectorAll?.('*') ?? [])]);
  const heirs = kin.filter(isLike);
  placement.moveTo(heirs.find((heir) => !layersOf(heir).length) ?? heirs[0]);
}

/** A slider's clone shows the same background, and follows every change to it. */
export function showOnCopy(placement: Placement, host: Element): void {
  const { mounted, copies, signal } = placement;
  if (signal.aborted || host === mounted.host || !host.isConnected) return;
  if (host.localName !== mounted.host.localName) return;
  if (!mounted.host.isConnected) return placement.moveTo(host);
  if (layersOf(host).some((layer) => !layer.giveWay)) return;

  const life = new AbortController();
  const end = (): void => life.abort();
  const layer = createLayer(false);
  const twin: Mounted = Object.create(mounted, {
    choices: { get: () => mounted.choices, set: (next) => (mounted.choices = next) },
  });
  Object.assign(twin, { host, layer, wanted: false, shown() {} });
  const copy = placement.place(twin, {}, life);
  const { moved } = layer.element;
  layer.element.giveWay = end;
  layer.element.moved = () => (host.isConnected ? moved!() : end());
  copies.add(copy);
  signal.addEventListener('abort', end, life);
  onAbort(life.signal, () => copies.delete(copy));
}
