// A shadow root for a host. What stands in it is no child of the host, so the page's selectors do not
// count it, and frameworks that compare or patch the host do not find it.
import { create } from '../common/dom.ts';

/** The class of our slot, by which a copy of the root, or another copy of this script, knows it. */
const MARK = 'backlit';

export function isOurs(root: ShadowRoot | null): boolean {
  return (root?.firstChild as Element | undefined)?.className === MARK;
}

/** Children inherit from the slot, so it hands on all but what would count twice, or stand in for the host. */
export function addSlot(root: ShadowRoot): HTMLSlotElement {
  const slot = create('slot', root, MARK);
  slot.style.cssText =
    'all:inherit;display:contents;zoom:1;transition:none;animation:none;container:none;scroll-timeline:none;view-timeline:none';
  return slot;
}

/**
 * A root cannot be taken off again, so it is left showing the host's children and nothing else.
 * `mend` is called whenever the page does something that a root would get in the way of.
 */
export function shadowOf(host: HTMLElement, mend: (root: ShadowRoot) => void): ShadowRoot | null {
  const isUnsuited = (): boolean =>
    host.matches('[tabindex="-1"]') || [...host.children].some((child) => child.slot);
  // A custom element may want a root of its own, once it is defined.
  if (!host.shadowRoot && !host.localName.includes('-') && !isUnsuited()) {
    try {
      const root = host.attachShadow({ mode: 'open', clonable: true });
      addSlot(root);
      const watched = { childList: true, attributeFilter: ['tabindex'] };
      new MutationObserver(() => isUnsuited() && mend(root)).observe(host, watched);
    } catch {
      // Only some elements can have one.
    }
  }
  return isOurs(host.shadowRoot) ? host.shadowRoot : null;
}
