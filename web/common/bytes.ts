// Bytes as text. Safari has `toBase64` and `fromBase64` of its own only from 18.2.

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

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
