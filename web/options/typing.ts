// Undoes what a word processor, a CMS or the habit of CSS adds to a value. Never for a user's text.

/** Straightens quotes and spaces, and drops unseen characters and the end of a CSS declaration. */
export function tidy(text: string): string {
  return text
    .replace(/&quot;|(?!')\p{QMark}/gu, '"')
    .replace(/\s/g, ' ')
    .replace(/\p{Cf}|!important|;$/gu, '')
    .trim();
}

/** WordPress closes a quote with a double prime after a digit. */
export function unquoted(text: string): string {
  return text.replace(/^\p{QMark}(.*)[\p{QMark}″]$/u, '$1');
}

/** As `tidy`, in ASCII's digits and dashes, and without quotes around it. */
export function plain(text: string): string {
  return unquoted(tidy(text.normalize('NFKC'))).replace(/\p{Dash}/gu, '-');
}
