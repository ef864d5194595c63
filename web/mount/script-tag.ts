// What a classic script does on a page: define the global and the element, and mount its own tag.
import { messageOf } from '../common/errors.ts';
import { readAttributes } from '../options/attributes.ts';
import { unquoted } from '../options/typing.ts';
import { defineElement } from './element.ts';
import type { Files } from './files.ts';
import { mountWith } from './handle.ts';

export function install(files: Files, script: HTMLScriptElement): void {
  const mount = (target: Element | string, options: object) =>
    mountWith(files, { target, options })[0];
  Object.assign(window, { Backlit: { mount } });
  defineElement(files);

  const options = readAttributes(script);
  if (!options) return;
  const selector = unquoted(script.dataset.mount ?? script.getAttribute('mount') ?? '').trim();
  const parent = script.parentElement;

  const start = (): void => {
    try {
      const target = selector || (parent && parent !== document.head ? parent : document.body);
      const [controller] = mountWith(files, { target, options, areAttributes: true });
      Object.assign(script, { controller });
    } catch (error) {
      console.error(messageOf(error));
    }
  };
  if (document.readyState === 'loading' && (selector || !document.body)) {
    document.addEventListener('DOMContentLoaded', start);
  } else {
    start();
  }
}
