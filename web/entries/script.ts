// dist/backlit.js. It finds the other files beside itself.
import { create } from '../common/dom.ts';
import { hostedFiles } from '../mount/files.ts';
import { install } from '../mount/script-tag.ts';

/** A cache plugin that inlines or delays a script often keeps its address in an attribute. */
const addressIn = (tag: Element | undefined): string | undefined =>
  tag?.outerHTML.match(/^[^>]*"([^"]*backlit\.js[^"]*)/)?.[1];

// A module is not told which tag is its own.
const named = [...document.scripts].find((tag) => addressIn(tag) && !('controller' in tag));
const script = (document.currentScript as HTMLScriptElement | null) ?? named;
const own = script?.src.match(/^(http|file).*/)?.[0];
// Resolved now, since a router may change the page's address.
const link = create('a');
link.href = addressIn(script) ?? own ?? addressIn(named) ?? '';
install(hostedFiles(link.href.replace(/[^/?#]*([?#].*)?$/, ''), own), script);
