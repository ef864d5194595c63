// A background while its host is in the document. It shows the backdrop at once. When the host nears
// the viewport it fetches the engine, the wasm and the stage side by side. All ends with the signal.
import type { Stage } from './stage.ts';
import { keyed, messageOf, onAbort } from '../common/dom.ts';
import { type Files, hostedFiles } from './files.ts';
import { type HostStyles, prepareHost } from './host.ts';
import type { Layer } from './layer.ts';
import { type Choices, resolve, tableOf } from '../options/choices.ts';
import { run, type Runner } from './runner.ts';
import type { Values } from '../options/spec.ts';

const MAX_AUTO_THREADS = 4;
const LABEL_VMIN = 50;
/** Loading starts this far from the viewport, so that the scene is there on arrival. */
const NEAR = '400px';

/** What outlasts the host's stay in the document. */
export interface Mounted {
  host: HTMLElement;
  layer: Layer;
  files: Files;
  choices: Choices;
  /** The site's, or else a random one. */
  seed(): string;
  seeks: number;
  /** The host has been near the viewport, or the site is waiting. */
  wanted: boolean;
  /** The first frame or the fallback is showing. */
  shown(): void;
  refused(option: string, reason: string): void;
}

/** The stage is a file of its own, so it reaches the option tables through this. */
export interface Presence {
  mounted: Mounted;
  files: Files;
  hostStyles: HostStyles;
  resolve: typeof resolve;
  tableOf: typeof tableOf;
  runner?: Runner;
  stage?: Stage;
  /** Why the stage's code could not be had. Only the backdrop and plain text show then. */
  trouble?: string;
  update(): void;
}

export function enter(mounted: Mounted, signal: AbortSignal): Presence {
  const { host, layer } = mounted;
  const ownCanvas = host instanceof HTMLCanvasElement;
  const running = keyed(signal);
  const staging = keyed(signal);
  const hostStyles = prepareHost(host, signal);
  const presence: Presence = {
    mounted,
    files: mounted.files,
    hostStyles,
    resolve,
    tableOf,
    update,
  };

  function loadStage(options: Values): void {
    // Asked for now, these come in the same round trip. The stage reports one that fails.
    if (options.text || options.mask) presence.files.part('pictures').catch(messageOf);
    if (options.keepReadable) presence.files.part('readable').catch(messageOf);
    presence.files
      .part('stage')
      .then((part) => {
        if (!signal.aborted) presence.stage = part.createStage(presence, signal);
      })
      .catch((error: unknown) => {
        presence.trouble = messageOf(error);
        layer.label.style.opacity = '1';
        if (presence.runner?.renderer !== 'fallback') console.warn(`Backlit: ${presence.trouble}`);
        running(false, update);
        mounted.shown();
      });
  }

  function update(): void {
    if (signal.aborted || presence.trouble) return;
    const { scene } = mounted.choices;
    const options = resolve(mounted.choices);
    const { assets, worker, threads, background, text = '' } = options;
    if (layer.label.textContent !== text) {
      layer.label.textContent = text as string;
      layer.label.style.fontSize = `${LABEL_VMIN / Math.sqrt(`${text}`.length + 4)}vmin`;
    }
    if (!presence.stage && !ownCanvas) layer.back.style.backgroundColor = background as string;
    if (!mounted.wanted) return;

    presence.files = assets ? hostedFiles(`${assets}`.replace(/\/?$/, '/')) : mounted.files;
    const wanted = Number(threads) || Math.min(navigator.hardwareConcurrency, MAX_AUTO_THREADS);
    const byOption = worker ? '' : 'the worker option is false';
    const plan = {
      files: presence.files,
      scene,
      threads: self.crossOriginIsolated && tableOf(scene).threads ? wanted : 1,
      noWorker: ownCanvas ? 'the host is a canvas, which a worker could not give back' : byOption,
      place: ownCanvas ? host : layer.back,
    };
    running([scene, plan.threads, plan.noWorker, assets].join(), (life) => {
      presence.runner = run(plan, { changed: update, refused: mounted.refused }, life);
    });
    staging(true, () => loadStage(options));
    presence.stage?.update();
  }

  const nearness = new IntersectionObserver(
    (entries) => {
      if (mounted.wanted || !entries.some((entry) => entry.isIntersecting)) return;
      mounted.wanted = true;
      update();
    },
    { rootMargin: NEAR },
  );
  // The body may be empty, or far away, while its fixed layer fills the viewport.
  nearness.observe(host === document.body ? layer.label : host);
  onAbort(signal, () => nearness.disconnect());
  update();
  return presence;
}
