// The part of a fetched file's name that follows its content.
import { hash } from 'node:crypto';

const HASH_LENGTH = 5;

export function contentHash(content: string | Buffer): string {
  return hash('sha256', content).slice(0, HASH_LENGTH);
}
