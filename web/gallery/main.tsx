// Starts the gallery.
import { I18nProvider } from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { App } from './ui/app.tsx';

createRoot(document.querySelector('#app')!).render(
  <I18nProvider locale="en-US">
    <App />
  </I18nProvider>,
);
