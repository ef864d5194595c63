// The one element that a background adds to its host, and what stands in its shadow root.
import { addStyles, create } from '../common/dom.ts';
import css from './layer.css';

const TAG = 'backlit-layer';

export interface Layer {
  element: HTMLElement;
  root: ShadowRoot;
  /** Fills the host, behind its content. The canvas goes in here. */
  back: HTMLElement;
  label: HTMLElement;
}

type LayerElement = HTMLElement & { moved?: () => void };

/**
 * `moved` is called after the layer enters or leaves the document. A custom element is told of
 * that, so no observer need watch the page, and nothing holds on to a host that was dropped.
 */
export function createLayer(fixed: boolean, moved: () => void): Layer {
  if (!customElements.get(TAG)) {
    customElements.define(
      TAG,
      class extends HTMLElement {
        connectedCallback(this: LayerElement): void {
          if (this.moved) queueMicrotask(this.moved);
        }
        disconnectedCallback(): void {
          this.connectedCallback();
        }
      },
    );
  }
  const element: LayerElement = document.createElement(TAG);
  element.moved = moved;
  // Inside the element's shadow root, this lets the page style the button all the same.
  element.setAttribute('exportparts', 'pause');
  const root = addStyles(element.attachShadow({ mode: 'open' }), css);
  const place = fixed ? ' fixed' : '';
  const back = create('div', root, `back${place}`);
  back.setAttribute('aria-hidden', 'true');
  const label = create('div', root, `label${place}`);
  return { element, root, back, label };
}
