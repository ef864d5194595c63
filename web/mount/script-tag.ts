// What a classic script does on a page: define the global and the element, and mount its own tag.
import { readAttributes } from '../options/attributes.ts';
import { messageOf } from '../common/dom.ts';
import { defineElement } from './element.ts';
import type { Files } from './files.ts';
import { mountWith } from './mount.ts';
import type { Background } from './types.ts';

export function install(files: Files, script: HTMLScriptElement): void {
  const mount = (host: Element | string, options: object) => mountWith(files, host, options);
  Object.assign(window, { Backlit: { mount } });
  defineElement(files);

  const options = readAttributes(script);
  if (!Object.keys(options).length) return;
  const selector = script.dataset.mount?.trim();
  const parent = script.parentElement;

  function start(): void {
    try {
      const host = selector || (parent && parent !== document.head ? parent : document.body);
      (script as { controller?: Background }).controller = mount(host, options);
    } catch (error) {
      console.error(messageOf(error));
    }
  }
  if (document.readyState === 'loading' && (selector || !document.body)) {
    document.addEventListener('DOMContentLoaded', start);
  } else {
    start();
  }
}
