// Telling a site's developer what went wrong.

export function complain(message: string): void {
  console.error(`Backlit: ${message}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
