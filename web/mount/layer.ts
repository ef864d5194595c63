// The one element that a background adds, and what stands in its shadow root.
import { create } from '../common/dom.ts';
import { newSeed } from '../options/pending.ts';

const LAYER_TAG = 'backlit-layer';
/** Sent from a copy of a layer that a page has made, as it enters the document. */
export const COPIED = 'backlit-copied';

export interface LayerElement extends HTMLElement {
  /** Called after it enters or leaves the document. A copy has none. */
  moved?: () => void;
  /** Ends a background that came to its host by itself, when the site mounts another there. */
  giveWay?: () => void;
}

export interface Layer {
  element: LayerElement;
  root: ShadowRoot;
  /** Fills the host, behind its content. The canvas goes in here. */
  back: HTMLElement;
  label: HTMLElement;
}

/** The layers of the backgrounds that are mounted on a host. */
export function layersOf(host: Element): LayerElement[] {
  return ([...(host.shadowRoot ?? host).children] as LayerElement[]).filter(({ moved }) => moved);
}

/** A custom element is told when it comes and goes, so nothing need hold on to a dropped host. */
export function createLayer(fixed: boolean): Layer {
  if (!customElements.get(LAYER_TAG)) {
    customElements.define(
      LAYER_TAG,
      class extends HTMLElement {
        connectedCallback(this: LayerElement): void {
          if (!this.moved) this.dispatchEvent(new Event(COPIED, { composed: true }));
          // A router may swap the page first and restore its theme next. To read a style between
          // the two would start the page's own transitions.
          if (this.moved) setTimeout(this.moved);
          else queueMicrotask(() => this.remove());
        }
        disconnectedCallback(this: LayerElement): void {
          queueMicrotask(() => this.isConnected || this.moved?.());
        }
      },
    );
  }
  const element = document.createElement(LAYER_TAG);
  element.id = LAYER_TAG + newSeed();
  // Inside the host's shadow root, this lets the page style its parts all the same.
  element.setAttribute('exportparts', 'pause,canvas');
  const root = element.attachShadow({ mode: 'open' });
  const place = fixed ? ' fixed' : '';
  const back = create('div', root, `back${place}`);
  back.setAttribute('aria-hidden', 'true');
  back.setAttribute('part', 'canvas');
  const label = create('div', root, `label${place}`);
  return { element, root, back, label };
}
