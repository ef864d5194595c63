// The words on the page: what was given, or else what suits the status code in `text`.
import { STATUS_NAMES } from 'built';
import { refuse } from './refused.ts';

export type Wording = Record<'title' | 'message' | 'home' | 'homeLabel' | 'lang', string>;

const TRY_AGAIN = 'The trouble is on our side. Please try again in a little while.';
const BY_STATUS: Record<string, [title: string, message: string]> = {
  401: ['Please sign in', 'This page is only for people who have signed in.'],
  403: ['No access', 'You do not have permission to see this page.'],
  404: ['Page not found', 'The page you are looking for has moved, or never existed.'],
  410: ['This page is gone', 'It was taken down, and will not be back.'],
  429: ['Too many requests', 'Please wait a moment, and then try again.'],
  500: ['Something went wrong', TRY_AGAIN],
  503: ['Back soon', 'The site is down for the moment. Please try again in a little while.'],
};

/** Any text but the code of an error is taken to be on a 404 page. */
export function statusOf(text = ''): string {
  return /^[45]\d\d$/.test(text) ? text : '404';
}

function defaultsFor(status: string): [title: string, message: string] {
  const usual = status.startsWith('5') ? BY_STATUS[500]! : BY_STATUS[404]!;
  const name = STATUS_NAMES[status];
  return BY_STATUS[status] ?? (name ? [name, status.startsWith('5') ? TRY_AGAIN : ''] : usual);
}

/** A bare `example.com` would be taken for a path, and `javascript:` is no place to go. */
function checkHome(home: string): void {
  const isPath = /^\.{0,2}\//.test(home);
  if (home && !isPath && !(/^(https?|mailto):/i.test(home) && URL.canParse(home))) {
    refuse('home', home, 'it must be a path such as /, or a URL such as https://example.com');
  }
}

function checkLanguage(lang: string): void {
  try {
    new Intl.Locale(lang);
  } catch {
    refuse('lang', lang, 'it must be a language tag, such as en or pt-BR');
  }
}

export function wordingOf(own: Partial<Wording>, text: string | undefined): Wording {
  // A title of the site's own may say anything, which our message might then contradict.
  const [usualTitle, usualMessage] = own.title ? [own.title, ''] : defaultsFor(statusOf(text));
  const { title = usualTitle, message = usualMessage, home = '/', lang = 'en' } = own;
  checkHome(home);
  checkLanguage(lang);
  return { title, message, home, homeLabel: own.homeLabel || 'Go to the home page', lang };
}
