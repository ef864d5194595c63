// The few styles that a host needs, set through the CSSOM and undone when the signal ends.
import { addStyles, isBody, isCanvas } from '../common/dom.ts';
import { onAbort } from '../common/lifetime.ts';

export interface HostStyles {
  patch(property: string, value: string): void;
  /** Gives the host a position and a stacking context, where the page's own styles now do not. */
  refit(): void;
}

/** With the layer in the host's shadow root, they are rules of that root, and no attribute changes. */
export function prepareHost(host: HTMLElement, layer: Element, signal: AbortSignal): HostStyles {
  const root = host.shadowRoot;
  const position = isBody(host) ? '' : 'position:relative';
  // Any rule of the page outranks the first of these, and the second outranks the page.
  const css = `:host{isolation:isolate;${position}}:host{}`;
  const sheet = root?.contains(layer) && addStyles(root, css, signal);
  const { style } = sheet ? (sheet.cssRules[1] as CSSStyleRule) : host;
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
    style.setProperty(property, value, sheet ? 'important' : '');
    changes.set(property, [before, style.getPropertyValue(property)]);
  }

  function refit(): void {
    if (isCanvas(host)) return;
    undo('position');
    if (computed.position === 'static' && position) patch('position', 'relative');
    if (computed.isolation !== 'isolate') patch('isolation', 'isolate');
  }

  onAbort(signal, () => {
    for (const property of changes.keys()) undo(property);
    if (!hadStyle && host.getAttribute('style') === '') host.removeAttribute('style');
  });

  refit();
  return { patch, refit };
}
