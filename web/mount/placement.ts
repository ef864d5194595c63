// Keeps a background on its host while the page moves, drops, rebuilds and copies that. It has a
// session for as long as the host is in a document.
import { isBody, isCanvas, parentOf, viewOf } from '../common/dom.ts';
import { keyed, listen, onAbort, watchChildren } from '../common/lifetime.ts';
import { withPart } from './files.ts';
import type * as Heirs from './heirs.ts';
import { COPIED, layersOf } from './layer.ts';
import { startSession } from './session.ts';
import { shadowOf } from './shadow.ts';
import type * as Slots from './slots.ts';
import type { Mounted, Placement, Whereabouts } from './state.ts';

/** Apart from `place`, since a host keeps this for good, and should not keep a background with it. */
function mendWith(files: Mounted['files']): (root: ShadowRoot) => void {
  return (root) => withPart<typeof Slots>(files, 'slots', (part) => part.mendRoot(root));
}

/** Aborting `life` takes the background away. */
export function place(mounted: Mounted, where: Whereabouts, life: AbortController): Placement {
  const { signal } = life;
  const { element } = mounted.layer;
  const staying = keyed(signal);
  const watching = keyed(signal);
  const placement: Placement = {
    mounted,
    where,
    signal,
    place,
    copies: new Set(),
    update() {
      placement.session?.update();
      for (const copy of placement.copies) copy.update();
    },
    moveTo(heir) {
      if (!heir || layersOf(heir).some((layer) => !layer.giveWay)) return;
      mounted.host = heir as HTMLElement;
      element.giveWay = () => life.abort();
      follow();
    },
  };
  const withHeirs = (use: (part: typeof Heirs) => void) => withPart(mounted.files, 'heirs', use);

  function rebuilt(records: MutationRecord[]): void {
    const { host } = mounted;
    if (host.isConnected || where.root) return;
    if (isBody(host) && where.tag?.isConnected !== false) {
      placement.moveTo(host.ownerDocument.body);
    } else if (records.some((record) => record.addedNodes.length)) {
      withHeirs((part) => part.findHeir(placement, records));
    }
  }

  function copied(event: Event): void {
    const copy = event.composedPath()[0] as Element;
    const host = isCanvas(mounted.host) ? copy.previousElementSibling : parentOf(copy);
    if (host && copy.id === element.id) withHeirs((part) => part.showOnCopy(placement, host));
  }

  function follow(): void {
    if (signal.aborted) return;
    const { host } = mounted;
    const { ownerDocument } = host;
    const beside = isCanvas(host);
    const parent = beside
      ? host.parentNode
      : (where.root ?? shadowOf(host, mendWith(mounted.files)) ?? host);
    // A page that rewrites the host's content throws out a layer that is a child.
    if (element.parentNode !== parent)
      parent?.insertBefore(element, beside ? host.nextSibling : null);

    const present = host.isConnected && viewOf(host);
    watching({}, (life) => {
      const parents: Node[] = [];
      for (let box: Element | undefined = host; present && box; box = parentOf(box)) {
        parents.push(box.parentNode!);
      }
      // A script tag may come back with any later page.
      if (where.tag && !present) parents.push(ownerDocument);
      watchChildren(parents, !present, rebuilt, life);
    });
    staying(present && (beside ? host : ownerDocument), (stay) => {
      onAbort(stay, () => delete placement.session);
      listen(ownerDocument, COPIED, copied, stay);
      placement.session = startSession(mounted, stay);
    });
    placement.update();
  }

  onAbort(signal, () => element.remove());
  for (const layer of layersOf(mounted.host)) layer.giveWay?.();
  element.moved = follow;
  follow();
  return placement;
}
