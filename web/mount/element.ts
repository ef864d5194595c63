// The <backlit-scene> element: its attributes are the options, and its children stand in front.
import { readAttributes } from '../options/attributes.ts';
import { addStyles, create, messageOf } from '../common/dom.ts';
import type { Files } from './files.ts';
import { mountWith } from './mount.ts';
import { allOptionNames, changesBetween } from '../options/choices.ts';
import { kebab } from '../options/parse.ts';
import type { Background } from './types.ts';

const TAG = 'backlit-scene';
const CSS = ':host{display:block;position:relative;isolation:isolate}:host([hidden]){display:none}';

export interface BacklitSceneElement extends HTMLElement {
  /** The handle that `mount` would give. It is there once the element has a known `scene`. */
  readonly controller: Background | undefined;
}

export function defineElement(files: Files): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  customElements.define(
    TAG,
    class extends HTMLElement implements BacklitSceneElement {
      static observedAttributes = allOptionNames().flatMap((name) => {
        return [kebab(name), name.toLowerCase(), `data-${kebab(name)}`];
      });
      #root = addStyles(this.attachShadow({ mode: 'open' }), CSS);
      #background: Background | undefined;
      #applied: Record<string, string> = {};
      #stale = false;

      constructor() {
        super();
        create('slot', this.#root);
      }

      get controller(): Background | undefined {
        this.#apply();
        return this.#background;
      }

      connectedCallback(): void {
        this.attributeChangedCallback();
      }

      /** Changes in one task are applied together, so their order does not matter. */
      attributeChangedCallback(): void {
        this.#stale = true;
        queueMicrotask(() => this.#apply());
      }

      #apply(): void {
        if (!this.#stale) return;
        this.#stale = false;
        const old = this.#applied;
        const options = (this.#applied = readAttributes(this));
        const changes = changesBetween(old, options);
        if (!Object.keys(changes).length) return;
        try {
          if (this.#background) this.#background.set(changes);
          else this.#background = mountWith(files, this, options, this.#root);
        } catch (error) {
          console.error(messageOf(error));
        }
      }
    },
  );
}
