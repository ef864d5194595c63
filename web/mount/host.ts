// The few styles that a host needs, set through the CSSOM and undone when the signal ends.
import { onAbort } from '../common/lifetime.ts';

export interface HostStyles {
  patch(property: string, value: string): void;
  /** Gives the host a position and a stacking context, where the page's own styles now do not. */
  refit(): void;
}

export function prepareHost(host: HTMLElement, signal: AbortSignal): HostStyles {
  const { style } = host;
  const computed = getComputedStyle(host);
  const hadStyle = host.hasAttribute('style');
  const changes = new Map<string, [before: string, after: string]>();

  function undo(property: string): void {
    const change = changes.get(property);
    if (style.getPropertyValue(property) === change?.[1]) style.setProperty(property, change[0]);
    changes.delete(property);
  }

  function patch(property: string, value: string): void {
    undo(property);
    const before = style.getPropertyValue(property);
    style.setProperty(property, value);
    changes.set(property, [before, style.getPropertyValue(property)]);
  }

  function refit(): void {
    if (host instanceof HTMLCanvasElement) return;
    undo('position');
    if (computed.position === 'static' && host !== document.body) patch('position', 'relative');
    if (computed.isolation !== 'isolate') patch('isolation', 'isolate');
  }

  onAbort(signal, () => {
    for (const property of changes.keys()) undo(property);
    if (!hadStyle && host.getAttribute('style') === '') host.removeAttribute('style');
  });

  if (host instanceof HTMLCanvasElement) {
    const { width, height } = host;
    onAbort(signal, () => Object.assign(host, { width, height }));
    // A canvas with no CSS size is as large as its buffer, which would then grow without end.
    patch('contain', 'size');
    patch('contain-intrinsic-size', `${width}px ${height}px`);
    if (computed.aspectRatio.startsWith('auto')) patch('aspect-ratio', `${width} / ${height}`);
  }
  refit();
  return { patch, refit };
}
