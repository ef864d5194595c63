// Telling a site's developer what went wrong.

/** A page that shows messages itself, as the gallery does, listens for the event. */
export function complain(message: string): void {
  console.error(`Backlit: ${message}`);
  dispatchEvent(new CustomEvent('backlit-message', { detail: message }));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
