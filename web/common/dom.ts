// Making and styling elements, and walking their tree.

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
export function addStyles(root: ShadowRoot, css: string): ShadowRoot {
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    // Safari before 16.4 gets only the fallback, but that too must stay behind the content.
    create('style', root).textContent = css;
  }
  return root;
}

/** The parent in the tree that styles are inherited through. */
export function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
}
