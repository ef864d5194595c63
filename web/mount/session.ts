// A background while its host is in the document. It shows the backdrop at once. When the host nears
// the viewport it fetches the scene's files and the stage side by side. All ends with the signal.
import { complain, messageOf } from '../common/errors.ts';
import { keyed, onAbort } from '../common/lifetime.ts';
import { SCENES } from '../generated/summaries.ts';
import { check, resolve, TABLES } from '../options/choices.ts';
import type { SceneTable, Values } from '../options/spec.ts';
import { hostedFiles } from './files.ts';
import { prepareHost } from './host.ts';
import { run } from './runner.ts';
import type * as StageModule from './stage.ts';
import type { Mounted, SessionState } from './state.ts';
import { guessDarkText } from './text-tone.ts';

const MAX_AUTO_THREADS = 4;
const LABEL_VMIN = 50;
/** Loading starts this far from the viewport, so that the scene is there on arrival. */
const NEAR = '400px';

export interface Session extends SessionState {
  stage?: StageModule.Stage;
  /** Resolves when the stage has the present scene's options, or never will. */
  loading?: Promise<void>;
  /** Why the stage or the options could not be had. Only the backdrop and plain text show then. */
  trouble?: string;
  update(): void;
}

export function startSession(mounted: Mounted, signal: AbortSignal): Session {
  const { host, layer } = mounted;
  const ownCanvas = host instanceof HTMLCanvasElement;
  const running = keyed(signal);
  const loading = keyed(signal);
  const session: Session = {
    mounted,
    files: mounted.files,
    hostStyles: prepareHost(host, signal),
    resolve(choices, onLight) {
      const reads = choices.given.keepReadable !== 'none';
      return resolve(choices, onLight, reads && (mounted.darkText ?? guessDarkText(host)));
    },
    table: () => TABLES[mounted.choices.scene],
    update,
  };

  async function load(scene: string, options: Values): Promise<void> {
    const { files } = session;
    // Asked for now, these come in the same round trip. The stage reports one that fails.
    if (options.text || options.mask) files.module(options.text ? 'mask' : 'logo').catch(messageOf);
    if (options.keepReadable !== 'none') files.module('readable').catch(messageOf);
    const [{ createStage }, { table }] = await Promise.all([
      files.module<typeof StageModule>('stage'),
      files.module<{ table: SceneTable }>(`${scene}.options`),
    ]);
    TABLES[scene] = table;
    if (signal.aborted) return;
    session.stage ??= createStage(session, signal);
    update();
  }

  function giveUp(error: unknown): void {
    session.trouble = messageOf(error);
    layer.label.style.opacity = '1';
    if (session.runner?.renderer !== 'fallback') console.warn(`Backlit: ${session.trouble}`);
    running(false, update);
    mounted.shown();
  }

  function update(): void {
    if (signal.aborted || session.trouble) return;
    const { scene } = (mounted.choices = check(mounted.choices, complain));
    const options = session.resolve(mounted.choices);
    const { assets, worker, threads, background, text = '' } = options;
    if (layer.label.textContent !== text) {
      layer.label.textContent = text as string;
      layer.label.style.fontSize = `${LABEL_VMIN / Math.sqrt(`${text}`.length + 4)}vmin`;
    }
    if (!session.stage && !ownCanvas) layer.back.style.backgroundColor = background as string;
    if (!mounted.wanted) return;

    session.files = assets ? hostedFiles(`${assets}`.replace(/\/?$/, '/')) : mounted.files;
    const wanted = Number(threads) || Math.min(navigator.hardwareConcurrency, MAX_AUTO_THREADS);
    const byOption = worker ? '' : 'the worker option is false';
    const plan = {
      files: session.files,
      scene,
      threads: self.crossOriginIsolated && SCENES[scene]!.threads ? wanted : 1,
      noWorker: ownCanvas ? 'the host is a canvas, which a worker could not give back' : byOption,
      place: ownCanvas ? host : layer.back,
    };
    running([scene, plan.threads, plan.noWorker, assets].join(), (life) => {
      session.runner = run(plan, { changed: update, refused: mounted.refused }, life);
    });
    loading(scene, () => (session.loading = load(scene, options).catch(giveUp)));
    session.stage?.update();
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
  // A script tag runs before the text after it has been parsed.
  requestAnimationFrame(update);
  return session;
}
