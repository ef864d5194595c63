// Turns a file into what the page will hold of it, or says why a browser could not use it.
import { messageOf } from '../common/errors.ts';
import { passesOf } from '../engine/shader-export.ts';
import { toBase64, toBinary, toText } from '../common/bytes.ts';
import { bitmapFault, svgFault } from './image-faults.ts';
import { refuse } from './refused.ts';

/** As much of a browser's `File` as is needed. */
export interface Attachment {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

const MAX_MEGABYTES = 2;
/** What every browser shows. */
const IMAGE_TYPES: Record<string, string> = {
  '.svg': 'svg+xml',
  '.png': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.webp': 'webp',
  '.avif': 'avif',
  '.gif': 'gif',
};
export const FONT_ENDINGS = ['.woff2', '.woff', '.ttf', '.otf'];
/** By the first four bytes. */
const FONT_TYPES: Record<string, string> = {
  wOF2: 'woff2',
  wOFF: 'woff',
  OTTO: 'otf',
  true: 'ttf',
  '\0\x01\0\0': 'ttf',
};
/** In bytes, in a TrueType or OpenType file. */
const HEADER = 12;
const TABLE_RECORD = 16;

export function endingOf(name: string): string {
  return name.match(/\.\w+$/)?.[0].toLowerCase() ?? '';
}

async function bytesOf(option: string, file: Attachment, kind: string): Promise<Uint8Array> {
  if (!file.size || file.size > MAX_MEGABYTES * 1e6) {
    refuse(option, file.name, `it must be ${kind} of up to ${MAX_MEGABYTES} MB, and not empty`);
  }
  const buffer = await file.arrayBuffer().catch((error: Error) => {
    refuse(option, file.name, `it could not be read (${error.message})`);
  });
  return new Uint8Array(buffer);
}

export async function imageUrl(option: string, file: Attachment): Promise<string> {
  const type = IMAGE_TYPES[endingOf(file.name)];
  if (!type) {
    const endings = Object.keys(IMAGE_TYPES).join(', ');
    refuse(option, file.name, `it must be a file that ends in ${endings}`);
  }
  const bytes = await bytesOf(option, file, 'an image');
  const fault = type === 'svg+xml' ? svgFault(bytes) : bitmapFault(bytes);
  if (fault) refuse(option, file.name, fault);
  return `data:image/${type};base64,${toBase64(bytes)}`;
}

/** Whether the file is as long as it says: a WOFF in its header, and any other in its tables' records. */
function isWholeFont({ buffer, length }: Uint8Array, type: string): boolean {
  const view = new DataView(buffer);
  if (length < HEADER) return false;
  if (type.startsWith('woff')) return length >= view.getUint32(8);
  const records = Array.from({ length: view.getUint16(4) }, (_, at) => HEADER + at * TABLE_RECORD);
  return records.every((start) => {
    if (length < start + TABLE_RECORD) return false;
    return length >= view.getUint32(start + 8) + view.getUint32(start + 12);
  });
}

export async function fontUrl(option: string, file: Attachment): Promise<string> {
  const bytes = await bytesOf(option, file, 'a font');
  const type = FONT_TYPES[toBinary(bytes.subarray(0, 4))];
  if (!type) refuse(option, file.name, 'what it holds is not a WOFF2, WOFF, TTF or OTF font');
  if (!isWholeFont(bytes, type)) refuse(option, file.name, 'the file is cut short');
  return `data:font/${type};base64,${toBase64(bytes)}`;
}

/** Only a browser can tell whether it compiles. */
export async function shaderText(option: string, file: Attachment): Promise<string> {
  const text = toText(await bytesOf(option, file, 'a shader'));
  if (text.includes('\0')) refuse(option, file.name, 'what it holds is not text');
  let codes: string[];
  try {
    codes = passesOf(text).map(({ code }) => code);
  } catch (error) {
    refuse(option, file.name, `it starts as JSON, and is not (${messageOf(error)})`);
  }
  if (!codes.some((code) => code.includes('main'))) {
    refuse(option, file.name, 'it holds no shader: there is no main() or mainImage() in it');
  }
  return text;
}
