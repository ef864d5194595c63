// The gallery with a visitor's hands on it.
import { fieldsOf } from './links.js';
import { until } from './page.js';
import { openSite } from './site.js';

export const STILL = { scene: 'constellation', seed: 'a', paused: true, time: 1 };

export const linkTo = (options) => `#${new URLSearchParams({ v: 1, ...options })}`;

/** Makes the background on the gallery's stage `window.background`, as the page's helpers expect. */
export function exposeStage() {
  let library;
  const mount = (host, options) => {
    const handle = library.mount(host, options);
    if (host.matches('.stage')) window.background = handle;
    return handle;
  };
  Object.defineProperty(window, 'Backlit', {
    get: () => ({ mount }),
    set(to) {
      library = to;
    },
  });
}

/** Like `openSite`. What it adds finds things by the names that a visitor sees. */
export async function openGallery(test, link, settings) {
  const page = await openSite(test, link, {
    size: [800, 520],
    initScript: exposeStage,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...settings,
  });
  const named = (role, name) => page.getByRole(role, { name, exact: true });
  const field = (name) => named('textbox', name);
  const ready = () => until(() => page.evaluate(() => window.background?.ready.then(() => true)));
  const press = (name, role = 'button') => named(role, name).click();
  await ready();
  return Object.assign(page, {
    named,
    field,
    ready,
    press,
    pick: (name) => press(name, 'radio'),
    async enter(name, text) {
      await field(name).fill(text);
      await field(name).press('Enter');
    },
    async copyLink() {
      await page.evaluate(() => navigator.clipboard.writeText(''));
      await page.locator('.share > button').click();
      return until(() => page.evaluate(() => navigator.clipboard.readText()), 'a link');
    },
    /** `undefined` is a field that is not there. */
    addressHas(fields) {
      const has = ([name, value]) => fieldsOf(page.url())[name] === value;
      return until(() => Object.entries(fields).every(has), JSON.stringify(fields));
    },
    /** As when a link is pasted into the address bar. */
    async visit(link) {
      await page.evaluate((link) => {
        window.background = undefined;
        location.hash = link;
      }, link);
      await ready();
    },
    alerts: () => page.getByRole('alert').filter({ hasText: /./ }).allInnerTexts(),
  });
}
