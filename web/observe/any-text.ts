// Tells when a page first has text, since a page with none need not fetch the code that measures it.
import { onAbort } from '../common/lifetime.ts';

function hasText(parent: Node): boolean {
  return [...parent.childNodes].some((node) => {
    if (node.nodeType === 3) return node.nodeValue!.trim();
    if (/^(HEAD|SCRIPT|STYLE|BACKLIT-LAYER)$/.test(node.nodeName)) return false;
    const { shadowRoot } = node as Element;
    return node.nodeName === 'INPUT' || hasText(node) || (shadowRoot && hasText(shadowRoot));
  });
}

/** Calls `came` at once if there is text now. */
export function whenText(host: Element, came: () => void, signal: AbortSignal): void {
  const trees = [host.ownerDocument, host.getRootNode()];
  const edits = new MutationObserver(look);
  function look(): void {
    if (!trees.some(hasText)) return;
    edits.disconnect();
    came();
  }
  for (const tree of trees)
    edits.observe(tree, { subtree: true, childList: true, characterData: true });
  onAbort(signal, () => edits.disconnect());
  look();
}
