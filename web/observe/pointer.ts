// Sends the mouse, fingers and scrolling to the engine. It listens on the window, so the scene
// follows the pointer over whatever stands in front of it.
import { listen, onAbort } from '../common/lifetime.ts';
import { DRAG, LEAVE, MOVE, PRESS, type ToEngine } from '../engine/protocol.ts';
import type { Locate } from './position.ts';

const MAX_POINTERS = 8;

export function watchPointers(
  view: Window,
  locate: Locate,
  send: (message: ToEngine) => void,
  signal: AbortSignal,
): void {
  /** The latest event of each pointer that is over the box. Its index is the engine's slot. */
  const slots: (PointerEvent | undefined)[] = Array(MAX_POINTERS).fill(undefined);
  let mouse: PointerEvent | undefined;
  let scrolled = view.scrollY;

  function leave(slot: number): void {
    if (slots[slot]) send(['point', slot, LEAVE, 0, 0]);
    slots[slot] = undefined;
  }

  function track(event: PointerEvent, type = event.type): void {
    const isTouch = event.pointerType === 'touch';
    const ended =
      type === 'pointercancel' ||
      (type === 'pointerup' && isTouch) ||
      (type === 'pointerout' && !event.relatedTarget);
    if (!isTouch) mouse = ended ? undefined : event;

    const [x, y, inside] = locate()(event.clientX, event.clientY);
    let slot = slots.findIndex((last) => last?.pointerId === event.pointerId);
    if (ended || !inside) return leave(slot);
    if (slot < 0) slot = slots.indexOf(undefined);
    if (slot < 0) return;
    slots[slot] = event;
    send(['point', slot, type === 'pointerdown' ? PRESS : event.buttons ? DRAG : MOVE, x, y]);
  }

  listen(view, 'pointermove pointerdown pointerup pointercancel pointerout', track, signal);
  listen(
    view,
    'scroll',
    () => {
      if (view.scrollY !== scrolled) send(['scroll', view.scrollY - scrolled]);
      scrolled = view.scrollY;
      if (mouse) track(mouse, 'pointermove');
    },
    signal,
  );
  onAbort(signal, () => slots.forEach((_, slot) => leave(slot)));
}
