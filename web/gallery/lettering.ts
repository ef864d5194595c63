// The font that the stage's cut-out is drawn in. One of the gallery's own has to travel with the code.
import type { Choices } from '../options/catalog.ts';
import { toBase64 } from '../common/bytes.ts';
import { fetchBytes } from './files.ts';
import { stageElement } from './ground.ts';

export interface Face {
  family: string;
  weight: string;
  /** Of a WOFF2 file. */
  bytes: Uint8Array;
  /** The same, as a data: URL. */
  url: string;
}

const faces = new Map<string, Face>();

const unquoted = (family: string): string => family.trim().replace(/^["']|["']$/g, '');

/** As the `font` option takes them. Empty if there is no text. */
export function familiesOf({ given: { text, font } }: Choices): string {
  return text ? `${font || getComputedStyle(stageElement()).fontFamily}` : '';
}

/** Nothing unless the first of the families is one that the gallery brings. */
export async function faceOf(families: string): Promise<Face | undefined> {
  const first = unquoted(families.split(',')[0]!).toLowerCase();
  const rule = [...document.styleSheets]
    // A browser's extension may add a sheet that cannot be read.
    .filter(({ href }) => href?.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .find(({ style }) => unquoted(style.getPropertyValue('font-family')).toLowerCase() === first);
  if (rule && !faces.has(first)) {
    const read = (name: string): string => rule.style.getPropertyValue(name);
    const path = unquoted(read('src').match(/url\((.*?)\)/)![1]!);
    const bytes = await fetchBytes(new URL(path, rule.parentStyleSheet!.href!).href);
    faces.set(first, {
      family: unquoted(read('font-family')),
      weight: read('font-weight') || '400',
      bytes,
      url: `data:font/woff2;base64,${toBase64(bytes)}`,
    });
  }
  return faces.get(first);
}
