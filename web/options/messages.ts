// Words the refusal of a value, whatever that value is.

export function quote(value: unknown): string {
  const text = toText(value);
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 40)}… (${text.length} long)` : text);
}

export function refusal(name: string, value: unknown, reason: string): string {
  return `${name} cannot be ${quote(value)}: ${reason}`;
}

export function toText(value: unknown): string {
  const plain = Object(value) !== value || value instanceof URL;
  if (Array.isArray(value)) return value.map(toText).join();
  return plain ? String(value).trim() : `[${typeof value}]`;
}
