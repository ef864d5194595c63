// Undoes two side effects that a shadow root has on a host's children. Few pages meet either, so this
// is fetched when one does.
import { addSlot, isOurs } from './shadow.ts';

/** Tab skips all that is in a shadow host with `tabindex="-1"`, which routers give to what they focus. */
function letTabIn({ key, currentTarget }: KeyboardEvent): void {
  if (key !== 'Tab') return;
  const page = currentTarget as Document;
  for (const host of page.querySelectorAll<HTMLElement>('[tabindex="-1"]:not(:focus)')) {
    if (!isOurs(host.shadowRoot)) continue;
    host.removeAttribute('tabindex');
    setTimeout(() => (host.tabIndex = -1));
  }
}

export function mendRoot(root: ShadowRoot): void {
  root.ownerDocument.addEventListener('keydown', letTabIn, true);
  // A child with a `slot` attribute shows only in a slot of that name.
  for (const child of root.host.children) {
    if (!child.assignedSlot) addSlot(root).name = child.slot;
  }
}
