// The loader of the one-file page. Its other files are the scripts after it, which web/page lays out.
import { install } from '../mount/script-tag.ts';
import { embeddedFiles } from './embedded.ts';

/** Each part and the engine add themselves to this. A script that stands alone adds its texts too. */
declare const BacklitModules: Record<string, unknown>;

function present<Content>(name: string, content: Content | undefined): Content {
  if (!content) throw new Error(`${name} is not in this page. Write it again with those options`);
  return content;
}

async function textOf(id: string): Promise<string> {
  return present(id, document.getElementById(id)?.textContent ?? (BacklitModules[id] as string));
}

const script = document.currentScript as HTMLScriptElement;
// The page shows its mask without a script too, and holds it only once.
const mask = document.querySelector<HTMLImageElement>('.plain #figure img');
if (mask) script.dataset.mask = mask.src;
document.documentElement.classList.remove('plain');
install(
  embeddedFiles({
    // The parts come after this in the same script, and have all run by the next microtask.
    module: (name) => Promise.resolve().then(() => present(name, BacklitModules[name])),
    workerSource: (build) => textOf(`${build}.js`),
    wasmBase64: (build) => textOf(`${build}.wasm`),
  }),
  script,
);
