// Reads `colors` as people type it.

export const MAX_COLORS = 8;
export const A_PALETTE = 'one to eight CSS colors';

/** Commas, spaces, quotes and square brackets all separate, but not inside `rgb(…)` or `var(…)`. */
export function splitColors(text: string): string[] {
  let depth = 0;
  const marked = text.replace(/[()\s,;'"[\]]/g, (sign) => {
    if (sign === '(') depth++;
    return (sign === ')' ? depth-- : depth) ? sign : '\0';
  });
  return (marked.match(/[^\0]+/g) ?? []).map((color) => color.replace(/^[\da-f]+$/i, '#$&'));
}

/** An empty list is no palette, and is allowed. */
export function isPalette(text: string, isColor: (color: string) => unknown): boolean {
  const colors = splitColors(text);
  return colors.length <= MAX_COLORS && colors.every(isColor);
}
