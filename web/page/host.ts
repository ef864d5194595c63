// The few styles that a host needs, set through the CSSOM and undone when the signal ends.
import { listen, onAbort } from './dom.ts';

export function prepareHost(host: HTMLElement, signal: AbortSignal): void {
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
    // A canvas with no CSS size is as large as its buffer, which would then grow without end.
    patch('contain', 'size');
    patch('contain-intrinsic-size', `${host.width}px ${host.height}px`);
    if (computed.aspectRatio.startsWith('auto')) {
      patch('aspect-ratio', `${host.width} / ${host.height}`);
    }
    return;
  }

  if (computed.isolation !== 'isolate') patch('isolation', 'isolate');
  if (host === document.body) return;
  if (computed.position === 'static') patch('position', 'relative');
  if (computed.zIndex !== 'auto') return;

  // The stacking context would trap a drop-down under later content, so the host takes its level.
  function raise(): void {
    let level = 0;
    for (const child of host.querySelectorAll('*')) {
      const { position, zIndex } = getComputedStyle(child);
      if (/absolute|fixed/.test(position)) level = Math.max(level, Number(zIndex) || 0);
    }
    if (!signal.aborted && (level || changes.has('z-index')))
      patch('z-index', `${level || 'auto'}`);
  }
  let timer = 0;
  function raiseSoon(event?: Event): void {
    if (event?.type === 'pointerenter' && event.target !== host) return;
    clearTimeout(timer);
    timer = setTimeout(raise);
  }
  raiseSoon();
  listen(host, 'pointerenter focusin click', raiseSoon, signal);
}
