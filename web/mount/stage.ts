// Watches the page around a background, and keeps the engine, or the fallback, showing what the
// options say. It arrives beside the wasm. Everything here ends with the signal.
import { isCanvas, viewOf } from '../common/dom.ts';
import { complain } from '../common/errors.ts';
import { after, keyed, onAbort } from '../common/lifetime.ts';
import { within } from '../common/time-limit.ts';
import type { ToEngine } from '../engine/protocol.ts';
import type * as Finish from '../finish/index.ts';
import { needsFinish } from '../finish/wanted.ts';
import { whenText } from '../observe/any-text.ts';
import { watchBox } from '../observe/box.ts';
import { watchMotion } from '../observe/motion.ts';
import { watchPointers } from '../observe/pointer.ts';
import { createLocator } from '../observe/position.ts';
import { watchColors } from '../observe/theme.ts';
import type * as Names from '../generated/names.ts';
import { findName } from '../options/names.ts';
import { check, TABLES } from '../options/choices.ts';
import { type Resolved, resolveInHost } from '../options/resolve.ts';
import type * as Palette from '../palette/index.ts';
import type * as Readable from '../readable/index.ts';
import type * as Transition from '../transition/index.ts';
import { withPart } from './files.ts';
import { createFitting } from './fitting.ts';
import { watchHost } from './host-watch.ts';
import { styleLayer } from './layer-styles.ts';
import { createPictures, type PictureRequest } from './pictures.ts';
import { createSender } from './sender.ts';
import type * as Snapshot from './snapshot.ts';
import css from './stage.css';
import type { ExtendedTable, Mounted, SessionState, Stage } from './state.ts';

export { run } from './descent.ts';
export { TABLES };

/** A host may be empty for a moment while the page is being built. */
const FLAT_PATIENCE_MS = 1000;
/** Then the scene goes on without the part: it takes its look when that comes, and changes jump. */
const PART_PATIENCE_MS = 4000;
const FLAT = 'the host has no height, so nothing shows. Give it content or a CSS height';

export function checkChoices(mounted: Mounted): void {
  const { choices } = mounted;
  if (!choices.unchecked || !TABLES[choices.scene]) return;
  mounted.previous = choices;
  mounted.choices = check(choices, complain, (message, name) => {
    withPart<typeof Names>(mounted.files, 'names', ({ NAMES }) => {
      if (findName(name, NAMES)) complain(message);
    });
  });
}

export function createStage(session: SessionState, signal: AbortSignal): Stage {
  const { mounted } = session;
  const { host, layer } = mounted;
  const said = new Set<string>();
  let text: Readable.TextWatch | undefined;
  let recolor: ReturnType<typeof Palette.createPalette> | undefined;
  let finish: ReturnType<typeof Finish.createFinish<PictureRequest>> | undefined;
  let applied = mounted.choices;
  let approach: Transition.Approach = show;

  function complainOnce(message: string): void {
    if (!said.has(message)) complain(message);
    said.add(message);
  }

  session.style(css, signal);
  watchHost(host, session.hostStyles!, update, signal);
  const locate = createLocator(layer.back, signal);
  const filled = isCanvas(host) ? host : layer.back;
  const box = watchBox(filled, update, signal);
  const colors = watchColors(host, layer.back, () => text?.isDark(), update, signal);
  const played = (): unknown => (mounted.choices.given.paused = false);
  const motion = watchMotion(layer.root, update, played, signal);
  const pictures = createPictures(layer, complainOnce, update, signal);
  const sender = createSender(session, box, pictures, signal);
  const pointing = keyed(signal);
  const reading = keyed(signal);
  const fitHost = createFitting(session, motion.button, signal);
  const coloring = keyed(signal);
  const finishing = keyed(signal);
  const warning = keyed(signal);

  const post = (message: ToEngine): void => session.runner?.post?.(message);

  /** The first frame waits for the part, so that it is never seen too strong or in another look. */
  function loadPart<Part>(name: string, option: string, use: (part: Part) => unknown): void {
    const started = Promise.all([session.files.module<Part>(name), sender.sending])
      .then(([part]) => signal.aborted || use(part))
      .then(update, (error: Error) => complainOnce(`${option} is not working: ${error.message}`));
    sender.sending = within(PART_PATIENCE_MS, started);
  }

  function watchText(life: AbortSignal): void {
    const { keepReadable } = sender.resolved!.options;
    const selector = keepReadable === 'auto' ? undefined : (keepReadable as string);
    onAbort(life, () => {
      text = undefined;
      sender.zones = [];
    });
    async function start(part: typeof Readable): Promise<void> {
      if (life.aborted) return;
      const watch = part.watchText({ host, box: filled, locate, selector }, update, life);
      watch.update(box.size, true);
      await watch.settled();
      if (!life.aborted) text = watch;
    }
    const load = (): void => loadPart('readable', 'keepReadable', start);
    if (selector) load();
    else whenText(host, load, life);
  }

  function loadPalette(): void {
    loadPart<typeof Palette>('palette', 'colors', (part) => {
      recolor = part.createPalette(colors.read, complainOnce);
    });
  }

  function loadFinish(): void {
    loadPart<typeof Finish>('finish', 'opacity, fade or grain', (part) => {
      finish ??= part.createFinish(layer.back, filled, colors, pictures, signal);
    });
  }

  /** Changes wait for the code that eases them. */
  function loadTransitions(): void {
    const steps: Parameters<Transition.Approach>[] = [];
    approach = (...step) => steps.push(step);
    const loading = session.files.module<typeof Transition>('transition').then((part) => {
      return part.createApproach(session, sender.resolved!, show, complainOnce, signal);
    });
    const loaded = within(PART_PATIENCE_MS, loading).catch(() => {});
    sender.sending = Promise.all([loaded, sender.sending]).then(([eased]) => {
      approach = eased || show;
      if (!signal.aborted) for (const step of steps) approach(...step);
    });
  }

  /** After a `set`, which may come on every frame, the page is taken to be as it was. */
  function update(): void {
    if (signal.aborted || mounted.choices.unchecked) return;
    const isSet = applied !== (applied = mounted.choices);
    if (!isSet) colors.forget();
    if (text) mounted.darkText = text.isDark() ?? mounted.darkText ?? false;
    const target = resolveInHost(applied, session.darkText(), colors, complainOnce);
    recolor?.(target, applied.given);
    (target.table as ExtendedTable).extend?.(target, session, colors, complainOnce, signal);
    coloring(!recolor && target.options.colors, loadPalette);
    if (isSet && mounted.duration && sender.resolved && approach === show) loadTransitions();
    approach(target, isSet, mounted.duration);
  }

  function show(resolved: Resolved, isSet: boolean): void {
    const canvas = session.runner?.canvas;
    const [outgoing] = session.outgoing;
    sender.resolved = resolved;
    if (!isSet) text?.update(box.size, box.visible());
    sender.zones = text?.zones(resolved.backdrop) ?? [];
    const isFallback = session.runner?.renderer === 'fallback';
    if (finish) sender.zones = finish(sender.request(), isFallback);
    else finishing(needsFinish(resolved, isFallback), loadFinish);
    const { options } = resolved;
    const paused = motion.paused(options.paused as boolean, options.controls as boolean);
    sender.paused = paused;
    const { hidden } = motion.button;
    motion.button.hidden = !options.controls || !(canvas || outgoing);
    styleLayer(layer, { host, resolved, canvas, fade: !paused && !outgoing });
    motion.button.style.colorScheme = resolved.onLight ? 'light' : 'dark';
    if (!isSet || hidden !== motion.button.hidden) fitHost();

    warning(box.flat, (life) => after(FLAT_PATIENCE_MS, () => complainOnce(FLAT), life));
    const live = !paused && box.visible() && options.interactive;
    pointing(live && canvas, (life) => watchPointers(viewOf(host), locate, post, life));
    reading(options.keepReadable !== 'none' && options.keepReadable, watchText);
    sender.sendSoon();
  }

  function idleReason(): string {
    if (box.flat) return FLAT;
    if (sender.paused) return 'it is paused, by the site, the pause button or reduced motion';
    return box.visible() ? '' : 'the host is hidden or out of view';
  }

  async function sent(): Promise<void> {
    await text?.settled();
    for (let last; last !== sender.sending;) await (last = sender.sending);
  }

  return {
    update,
    reason() {
      const { renderer, reason } = session.runner!;
      const loading = renderer === 'pending' && 'it is loading';
      return [reason || loading, idleReason(), text?.remark()].filter(Boolean).join('; ');
    },
    stats: () => sent().then(() => session.runner?.stats()),
    async snapshot(size) {
      const part = await session.files.module<typeof Snapshot>('snapshot');
      await sent();
      return part.takeSnapshot(size, sender.request(), pictures, session.runner);
    },
  };
}
