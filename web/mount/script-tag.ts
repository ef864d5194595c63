// What a classic script does on a page: define the global and the element, and mount its own tag.
import { messageOf } from '../common/errors.ts';
import { readAttributes } from '../options/attributes.ts';
import { defineElement } from './element.ts';
import { type Files, withPart } from './files.ts';
import { mountWith } from './handle.ts';
import { lend } from './lent.ts';
import type * as Heirs from './heirs.ts';
import type { Tag } from './state.ts';
import { hostOfTag, selectorOf } from './tag-host.ts';

export function install(files: Files, script: Tag | undefined): void {
  lend();
  const mount = (target: Element | string, options: object) =>
    mountWith(files, { target, options })[0];
  Object.assign(window, { Backlit: { mount } });
  defineElement(files);

  const options = script && readAttributes(script);
  if (!options) return;
  const selector = selectorOf(script);

  const start = (): void => {
    try {
      const target = hostOfTag(script);
      if (!target) withPart<typeof Heirs>(files, 'heirs', (part) => part.awaitHost(script, start));
      const request = {
        target: target ?? selector,
        options,
        source: 'attribute' as const,
        tag: script,
      };
      [script.controller] = mountWith(files, request);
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
