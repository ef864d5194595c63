// A shader's source, compressed for a link.
import { fromBase64, toBase64 } from '../../common/bytes.ts';
import { readCapped } from '../../shader/limit.ts';

/** No shader starts so, and a link may hold a short one as it is. */
const PACKED = 'deflate:';

let last: { source: string; packed?: string; done: Promise<void> } | undefined;

export function isPacked(source: string): boolean {
  return source.startsWith(PACKED);
}

async function compressed(source: string): Promise<string> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = toBase64(bytes);
  return PACKED + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Resolves when `packed` has this source ready. */
export function pack(source: string): Promise<void> {
  if (last?.source !== source) {
    const done = compressed(source).then((packed) => void (job.packed = packed));
    const job: NonNullable<typeof last> = (last = { source, done });
  }
  return last.done;
}

/** A click must have its link at once, so a source that is not ready stays as it is. */
export function packed(source: string): string {
  return (last?.source === source && last.packed) || source;
}

async function expanded(text: string): Promise<string> {
  const base64 = text.slice(PACKED.length).replaceAll('-', '+').replaceAll('_', '/');
  const bytes = new Blob([fromBase64(base64)]).stream();
  return readCapped(bytes.pipeThrough(new DecompressionStream('deflate')));
}

/** The same query with its source in plain text. One that cannot be read stays packed. */
export async function unpacked(query: string): Promise<string> {
  const fields = new URLSearchParams(query);
  const source = fields.get('source') ?? '';
  if (!isPacked(source)) return query;
  fields.set('source', await expanded(source).catch(() => source));
  return `${fields}`;
}
