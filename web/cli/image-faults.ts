// Why a browser would not show a file as an image, where that can be told without decoding it.
import { parseXml } from '@rgrove/parse-xml';
import { messageOf } from '../common/errors.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** How each format starts, and whether a file of it has its end. Browsers go by these, not by name. */
const BITMAPS: [start: RegExp, isWhole: (bytes: Buffer) => boolean][] = [
  [/^\x89PNG/, (bytes) => bytes.includes('IEND')],
  [/^\xff\xd8\xff/, (bytes) => bytes.includes('ffd9', bytes.lastIndexOf('ffda', -1, 'hex'), 'hex')],
  [/^GIF8/, (bytes) => bytes.includes('003b', -64, 'hex')],
  [/^RIFF....WEBP/s, (bytes) => bytes.length >= bytes.readUInt32LE(4) + 8],
  [/^....ftyp/s, (bytes) => bytes.includes('mdat')],
];

export function bitmapFault(bytes: Buffer): string | undefined {
  const format = BITMAPS.find(([start]) => start.test(bytes.toString('latin1', 0, 12)));
  if (!format) return 'what it holds is not a PNG, JPEG, WebP, AVIF or GIF';
  return format[1](bytes) ? undefined : 'the file is cut short';
}

export function svgFault(bytes: Buffer): string | undefined {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(encoding).decode(bytes);
  try {
    // Illustrator declares entities of its own, which the parser does not read.
    parseXml(text, { ignoreUndefinedEntities: text.includes('<!ENTITY') });
  } catch (error) {
    return `it is not well-formed XML. ${messageOf(error).split('\n')[0]}`;
  }
  // Markup copied out of a page often lacks this.
  return text.includes(SVG_NAMESPACE) ? undefined : `its <svg> needs xmlns="${SVG_NAMESPACE}"`;
}
