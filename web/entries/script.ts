// dist/backlit.js. It finds the other files beside itself.
import { hostedFiles } from '../mount/files.ts';
import { install } from '../mount/script-tag.ts';

const script = document.currentScript as HTMLScriptElement | null;
if (script?.src) {
  install(hostedFiles(new URL('.', script.src).href), script);
} else {
  console.error('Backlit: load backlit.js with a plain <script src>, not as a module');
}
