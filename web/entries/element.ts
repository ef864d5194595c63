// `backlit/element`: importing it defines <backlit-scene>. On a server it does nothing.
import { type BacklitSceneElement, defineElement } from '../mount/element.ts';
import { bundledFiles } from './bundled.ts';

export type { BacklitSceneElement };

declare global {
  interface HTMLElementTagNameMap {
    'backlit-scene': BacklitSceneElement;
  }
}

defineElement(bundledFiles);
