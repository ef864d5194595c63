// Things that last until a signal ends them.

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

export function onAbort(signal: AbortSignal | undefined, action: () => void): void {
  signal?.addEventListener('abort', action);
}

export function after(delayMs: number, action: () => void, signal: AbortSignal): void {
  const timer = setTimeout(action, delayMs);
  onAbort(signal, () => clearTimeout(timer));
}

/** Tells when nodes gain or lose children, or with `subtree` any descendants. */
export function watchChildren(
  nodes: Node[],
  subtree: boolean,
  changed: (records: MutationRecord[]) => void,
  signal: AbortSignal,
): void {
  const observer = new MutationObserver(changed);
  for (const node of nodes) observer.observe(node, { childList: true, subtree });
  onAbort(signal, () => observer.disconnect());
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
