// Making and styling elements, and walking their tree. A host may be in another document than this
// script, such as an iframe's, so nothing here asks the global one about it.
import { onAbort } from './lifetime.ts';

/** The window of the document that a node is in. */
export function viewOf(node: Node): Window & typeof globalThis {
  return node.ownerDocument!.defaultView!;
}

export function isBody(element: Element): boolean {
  return element.localName === 'body';
}

export function isCanvas(element: Element): element is HTMLCanvasElement {
  return element.localName === 'canvas';
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  parent?: ParentNode,
  className = '',
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  parent?.append(element);
  return element;
}

/** Styles a shadow root through the CSSOM, which a strict Content Security Policy allows. */
export function addStyles(root: ShadowRoot, css: string, signal?: AbortSignal): CSSStyleSheet {
  // Safari before 16.4 gets only the fallback, but that too must stay behind the content.
  if (!root.adoptedStyleSheets) {
    const style = create('style', root);
    style.textContent = css;
    onAbort(signal, () => style.remove());
    return style.sheet!;
  }
  const sheet = new (viewOf(root).CSSStyleSheet)();
  sheet.replaceSync(css);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  onAbort(signal, () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  });
  return sheet;
}

/** The parent in the tree that styles are inherited through. */
export function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
}
