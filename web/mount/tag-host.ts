// Which element a script tag mounts on.
import { unquoted } from '../options/typing.ts';

export function selectorOf(tag: HTMLElement): string {
  return unquoted(tag.dataset.mount ?? tag.getAttribute('mount') ?? '').trim();
}

export function hostOfTag(tag: HTMLElement): Element | null {
  const selector = selectorOf(tag);
  const parent = tag.parentElement;
  if (selector) return document.querySelector(selector);
  return parent && parent !== document.head ? parent : document.body;
}
