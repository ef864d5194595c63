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

/** Starts something that lasts while its key stays the same, and stops it on a falsy key. */
export function keyed(
  outer: AbortSignal,
): (key: unknown, start: (signal: AbortSignal) => void) => void {
  let current: unknown;
  let life: AbortController | undefined;
  onAbort(outer, () => life?.abort());
  return (key, start) => {
    if (key === current) return;
    current = key;
    life?.abort();
    life = new AbortController();
    if (key) start(life.signal);
  };
}
