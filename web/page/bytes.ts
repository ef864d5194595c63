// Bytes as text, in Node and in every browser that the gallery runs in.

/** One character a byte. */
export function toBinary(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(toBinary(bytes));
}
