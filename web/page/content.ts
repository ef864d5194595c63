// What a visitor reads on the page, all of which shows without JavaScript too.
import type { Values } from '../options/spec.ts';
import type { Wording } from './wording.ts';

/**
 * Fills a mask's shapes with the page's accent, as the library would find them: the opaque parts of a
 * picture that has any transparency, and else whatever differs from the colour near its corner.
 */
const SHAPES_FILTER = `<svg aria-hidden="true" width="0" height="0">
<filter id="shapes" x="0" y="0" width="1" height="1" primitiveUnits="objectBoundingBox" color-interpolation-filters="sRGB">
<feOffset x=".01" y=".01" width=".04" height=".04"/>
<feTile x="0" y="0" width="1" height="1"/>
<feBlend in2="SourceGraphic" mode="difference"/>
<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 2 2 0 -.6" result="unlike"/>
<feColorMatrix in="SourceGraphic" x=".02" y=".02" width=".96" height=".96" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -1 1"/>
<feGaussianBlur x="0" y="0" width="1" height="1" stdDeviation=".3"/>
<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 255 0"/>
<feComposite in2="unlike"/>
<feComposite in2="SourceAlpha" operator="in" result="shapes"/>
<feFlood/>
<feComposite in2="shapes" operator="in"/>
</filter>
</svg>`;

export function escape(text: string): string {
  return text.replace(/[&<>"'\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `logo` is a data: URL. */
export function contentOf(wording: Wording, { text, mask }: Values, logo = ''): string {
  const { title, message, home, homeLabel } = wording;
  const tag = title || !text ? 'div' : 'h1';
  const shapes = text
    ? `<span dir="auto">${escape(`${text}`)}</span>`
    : mask && `<b><img alt="" src="${escape(`${mask}`)}"></b>${SHAPES_FILTER}`;
  return [
    logo && `<img id="logo" alt="" src="${escape(logo)}">`,
    shapes && `<${tag} id="figure">${shapes}</${tag}>`,
    title && `<h1 class="title" dir="auto">${escape(title)}</h1>`,
    message && `<p dir="auto">${escape(message)}</p>`,
    home && `<a href="${escape(home)}" dir="auto">${escape(homeLabel)}</a>`,
  ]
    .filter(Boolean)
    .join('\n');
}
