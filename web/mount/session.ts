// A background while its host is in the document. It shows the backdrop at once. When the host nears
// the viewport it fetches the scene's files and the stage side by side. All ends with the signal.
import { addStyles, isBody, isCanvas, viewOf } from '../common/dom.ts';
import { messageOf } from '../common/errors.ts';
import { keyed, onAbort } from '../common/lifetime.ts';
import { within } from '../common/time-limit.ts';
import { EFFECTS } from '../effects/names.ts';
import { SCENES } from '../generated/summaries.ts';
import { findName, isOff } from '../options/names.ts';
import { peek } from '../options/pending.ts';
import type { SceneTable } from '../options/spec.ts';
import type { Plan } from './attempt.ts';
import { compile, SLOW_MS } from './files.ts';
import { prepareHost } from './host.ts';
import css from './layer.css';
import type * as OwnCanvas from './own-canvas.ts';
import { showPlaceholder } from './placeholder.ts';
import type * as StageModule from './stage.ts';
import type { Mounted, Session } from './state.ts';
import { guessDarkText } from './text-tone.ts';
import { startWorker } from './worker.ts';

const MAX_AUTO_THREADS = 4;
/** Loading starts this far from the viewport, so that the scene is there on arrival. */
const NEAR = '400px';

export function startSession(mounted: Mounted, signal: AbortSignal): Session {
  const { layer } = mounted;
  const { IntersectionObserver } = viewOf(mounted.host);
  const ownCanvas = isCanvas(mounted.host);
  const hosting = keyed(signal);
  const staging = keyed(signal);
  let part: typeof StageModule | undefined;
  const running = keyed(signal);
  const loading = keyed(signal);
  const option = (name: string): string => peek(mounted.choices, name);
  const readsText = (): boolean => !isOff(option('keepReadable'));
  const session: Session = {
    mounted,
    files: mounted.files,
    darkText: () => readsText() && !!(mounted.darkText ?? guessDarkText(mounted.host)),
    style: (css, life) => addStyles(layer.root, css, life),
    update,
    restarts: 0,
    outgoing: [],
    retire: () => session.outgoing.splice(0).forEach(([, life]) => life.abort()),
  };
  onAbort(signal, session.retire);

  async function load(scene: string): Promise<void> {
    const { files } = session;
    // Asked for now, these come in the same round trip. The stage reports one that fails.
    for (const name of [
      option('text') ? 'mask' : option('mask') && 'logo',
      readsText() && guessDarkText(mounted.host) !== undefined && 'readable',
      (option('fade') || option('opacity')) && 'finish',
      option('colors') && 'palette',
      findName(option('effect'), EFFECTS),
    ]) {
      if (name) files.module(name).catch(messageOf);
    }
    const [stage, { table }, canvasPart] = await Promise.all([
      files.module<typeof StageModule>('stage'),
      files.module<{ table: SceneTable }>(`${scene}.options`),
      ownCanvas ? files.module<typeof OwnCanvas>('own-canvas') : undefined,
    ]);
    stage.TABLES[scene] = table;
    session.ownCanvas = canvasPart;
    part = stage;
    delete session.trouble;
    update();
  }

  /** Without the stage, the backdrop and plain text are all the fallback that there can be. */
  function report(trouble: string): void {
    console.warn(`Backlit: ${(session.trouble = trouble)}`);
    mounted.shown();
  }

  function giveUp(error: unknown): void {
    running(false, update);
    session.retire();
    layer.label.style.opacity = '1';
    report(messageOf(error));
  }

  /** Asks for the engine's files now, and has the stage run them when that has come too. */
  async function start(plan: Plan, life: AbortSignal): Promise<void> {
    const { files, build } = plan;
    delete session.runner;
    layer.label.classList.add('waiting');
    if (!plan.noWorker)
      plan.early = files.workerUrls(build).then(([url]) => startWorker(url!, life));
    // The runner reports what fails.
    (plan.early ?? files.module(build)).catch(messageOf);
    await session.loading;
    if (life.aborted) return;
    session.runner = part!.run(plan, session, life);
  }

  function settle(life: AbortSignal): void {
    const { host } = mounted;
    session.hostStyles = prepareHost(host, layer.element, life);
    const nearness = new IntersectionObserver(
      (entries) => {
        if (mounted.wanted || !entries.some((entry) => entry.isIntersecting)) return;
        mounted.wanted = true;
        update();
      },
      { rootMargin: NEAR },
    );
    // The body may be empty, or far away, while its fixed layer fills the viewport.
    nearness.observe(isBody(host) ? layer.label : host);
    onAbort(life, () => nearness.disconnect());
  }

  /** The scene runs on when another host takes the place of the first. */
  function update(): void {
    if (signal.aborted) return;
    if (IntersectionObserver) hosting(mounted.host, settle);
    if (session.trouble) return;
    part?.checkChoices(mounted);
    showPlaceholder(session);
    if (mounted.wanted) keepRunning();
  }

  function keepRunning(): void {
    const { host } = mounted;
    const { scene } = mounted.choices;
    const [, , hasThreads] = SCENES[scene]!;
    session.files = mounted.files;
    const { files } = session;
    const noWorker = ownCanvas || isOff(option('worker'));
    const wanted =
      Number(option('threads')) || Math.min(navigator.hardwareConcurrency, MAX_AUTO_THREADS);
    const count = self.crossOriginIsolated && hasThreads && !noWorker ? wanted : 1;
    loading(scene, () => {
      session.loading = load(scene).catch(giveUp);
      const late = `a script beside ${files.wasmName(scene)} is late`;
      void within(SLOW_MS, session.loading, () => part || signal.aborted || report(late));
    });
    running([scene, count, noWorker, option('assets'), session.restarts].join(), (life) => {
      const build = count > 1 ? `${scene}.threads` : scene;
      const place = ownCanvas ? host : layer.back;
      const get = (build: string) => compile(files, build);
      const plan = { files, scene, build, noWorker, place, startWorker };
      void start({ ...plan, threads: count, module: get(build), compile: get }, life);
    });
    staging(part && host, (life) => (session.stage = part!.createStage(session, life)));
    session.stage?.update();
  }

  session.style(css, signal);
  // A script tag runs before the text after it has been parsed.
  if (IntersectionObserver) requestAnimationFrame(update);
  else session.trouble = 'the document has no layout';
  return session;
}
