// Why a browser would not show a file as an image, where that can be told without decoding it.
import { parseXml } from '@rgrove/parse-xml';
import { messageOf } from '../common/errors.ts';
import { toBinary, toText } from '../common/bytes.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** How each format starts, and whether a file of it has its end. Browsers go by these, not by name. */
const BITMAPS: [start: RegExp, isWhole: (binary: string, view: DataView) => boolean][] = [
  [/^\x89PNG/, (binary) => binary.includes('IEND')],
  [/^\xff\xd8\xff/, (binary) => binary.includes('\xff\xd9', binary.lastIndexOf('\xff\xda'))],
  [/^GIF8/, (binary) => binary.slice(-64).includes('\0;')],
  [/^RIFF....WEBP/s, (binary, view) => binary.length >= view.getUint32(4, true) + 8],
  [/^....ftyp/s, (binary) => binary.includes('mdat')],
];

export function bitmapFault(bytes: Uint8Array): string | undefined {
  const binary = toBinary(bytes);
  const format = BITMAPS.find(([start]) => start.test(binary));
  if (!format) return 'what it holds is not a PNG, JPEG, WebP, AVIF or GIF';
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return format[1](binary, view) ? undefined : 'the file is cut short';
}

export function svgFault(bytes: Uint8Array): string | undefined {
  const text = toText(bytes);
  try {
    // Illustrator declares entities of its own, which the parser does not read.
    parseXml(text, { ignoreUndefinedEntities: text.includes('<!ENTITY') });
  } catch (error) {
    return `it is not well-formed XML. ${messageOf(error).split('\n')[0]}`;
  }
  // Markup copied out of a page often lacks this.
  return text.includes(SVG_NAMESPACE) ? undefined : `its <svg> needs xmlns="${SVG_NAMESPACE}"`;
}
