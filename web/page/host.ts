// The few styles that a host needs, set through the CSSOM and undone when the signal ends.
import { onAbort } from './dom.ts';

export type Patch = (property: string, value: string) => void;

export function prepareHost(host: HTMLElement, signal: AbortSignal): Patch {
  const { style } = host;
  const computed = getComputedStyle(host);
  const hadStyle = host.hasAttribute('style');
  const changes = new Map<string, [before: string, after: string]>();

  function patch(property: string, value: string): void {
    const before = changes.get(property)?.[0] ?? style.getPropertyValue(property);
    style.setProperty(property, value);
    changes.set(property, [before, style.getPropertyValue(property)]);
  }
  onAbort(signal, () => {
    for (const [property, [before, after]] of changes) {
      if (style.getPropertyValue(property) === after) style.setProperty(property, before);
    }
    if (!hadStyle && host.getAttribute('style') === '') host.removeAttribute('style');
  });

  if (host instanceof HTMLCanvasElement) {
    const { width, height } = host;
    onAbort(signal, () => Object.assign(host, { width, height }));
    // A canvas with no CSS size is as large as its buffer, which would then grow without end.
    patch('contain', 'size');
    patch('contain-intrinsic-size', `${width}px ${height}px`);
    if (computed.aspectRatio.startsWith('auto')) {
      patch('aspect-ratio', `${width} / ${height}`);
    }
    return patch;
  }

  if (computed.isolation !== 'isolate') patch('isolation', 'isolate');
  if (computed.position === 'static' && host !== document.body) patch('position', 'relative');
  return patch;
}
