// Starts the gallery.
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { firstState } from './tab.ts';
import { App } from './ui/app.tsx';

createRoot(document.querySelector('#app')!).render(
  <I18nProvider locale="en-US">
    <App first={await firstState()} />
  </I18nProvider>,
);
