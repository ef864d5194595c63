// Bytes as text, in Node and in every browser that the gallery runs in.

/** One character a byte. */
export function toBinary(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

/** UTF-8, or UTF-16 with its mark, as Windows' tools write it. */
export function toText(bytes: Uint8Array): string {
  const mark = toBinary(bytes.subarray(0, 2));
  return new TextDecoder({ '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' }[mark]).decode(bytes);
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(toBinary(bytes));
}
