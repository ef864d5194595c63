// Small things that the page's code does everywhere.

export function complain(message: string): void {
  console.error(`Backlit: ${message}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A passive listener that ends with the signal. It captures, so the page cannot hide events. */
export function listen<Type extends Event>(
  target: EventTarget,
  types: string,
  listener: (event: Type) => void,
  signal: AbortSignal,
): void {
  for (const type of types.split(' ')) {
    target.addEventListener(type, listener as EventListener, {
      passive: true,
      capture: true,
      signal,
    });
  }
}

export function onAbort(signal: AbortSignal, action: () => void): void {
  signal.addEventListener('abort', action);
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

/** A shadow root, styled through the CSSOM, which a strict Content Security Policy allows. */
export function styledRoot(element: Element, css: string): ShadowRoot {
  const root = element.attachShadow({ mode: 'open' });
  if (root.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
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
