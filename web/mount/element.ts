// The <backlit-scene> element: its attributes are the options, and its children stand in front.
import { addStyles, create, viewOf } from '../common/dom.ts';
import { messageOf } from '../common/errors.ts';
import { readAttributes } from '../options/attributes.ts';
import { changesBetween } from '../options/pending.ts';
import type { Files } from './files.ts';
import { mountWith } from './handle.ts';
import type { Background } from './types.ts';

const TAG = 'backlit-scene';
const CSS = ':host{display:block;position:relative}:host([hidden]){display:none}';

export interface BacklitSceneElement extends HTMLElement {
  /** The handle that `mount` would give. It is there once the element has a known `scene`. */
  readonly controller: Background | undefined;
}

export function defineElement(files: Files): void {
  if (typeof customElements === 'undefined' || customElements.get(TAG)) return;

  customElements.define(
    TAG,
    class extends HTMLElement implements BacklitSceneElement {
      #root = this.attachShadow({ mode: 'open' });
      #mounted: ReturnType<typeof mountWith> | undefined;
      #applied: Record<string, string> = {};

      constructor() {
        super();
        create('slot', this.#root);
        this.adoptedCallback();
        // Changes in one task are applied together, so their order does not matter.
        new MutationObserver(() => this.#apply()).observe(this, { attributes: true });
      }

      get controller(): Background | undefined {
        this.#apply();
        return this.#mounted?.[0];
      }

      /** A style sheet belongs to one document. */
      adoptedCallback(): void {
        if (viewOf(this)) addStyles(this.#root, CSS);
      }

      /** Before the paint, and after a router has restored the theme. jsdom has no frames. */
      connectedCallback(): void {
        (self.requestAnimationFrame ?? setTimeout)(() => this.#apply());
      }

      #apply(): void {
        const old = this.#applied;
        const options = (this.#applied = readAttributes(this) ?? {});
        const changes = changesBetween(old, options);
        if (!Object.keys(changes).length) return;
        try {
          this.#mounted?.[1](changes, options);
          this.#mounted ??= mountWith(files, {
            target: this,
            options,
            source: 'attribute',
            root: this.#root,
          });
        } catch (error) {
          console.error(messageOf(error));
        }
      }
    },
  );
}
