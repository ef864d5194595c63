// Files that come from the site, and files that go to the visitor.
import type { Read } from '../page/pieces.ts';

/** Safari reads a file only after its visitor has agreed to the download. */
const KEEP_MS = 60_000;

export async function fetchBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => {
    throw new Error(`${url} could not be fetched. Check your connection, and try again.`);
  });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
  return new Uint8Array(await response.arrayBuffer());
}

export const readBuilt: Read = (folder, name) => {
  return fetchBytes(`${folder === 'dist' ? 'backlit' : folder}/${name}`);
};

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(URL.revokeObjectURL, KEEP_MS, href);
}
