// Tells the engine, or the fallback, what to show: its pictures first, and then its settings.
import { isCanvas } from '../common/dom.ts';
import type { Settings, Zone } from '../engine/protocol.ts';
import type { Box } from '../observe/box.ts';
import type { Resolved } from '../options/resolve.ts';
import type { PictureRequest, Pictures } from './pictures.ts';
import type { SessionState } from './state.ts';

export interface Sender {
  /** Nothing is sent while this is of another scene than the chosen one, whose table has not come. */
  resolved?: Resolved;
  zones: Zone[];
  paused: boolean;
  /** The work that must be done before the engine has been told everything. */
  sending: Promise<void>;
  request(): PictureRequest;
  /** Sends how things stand once `sending` is done. */
  sendSoon(): void;
}

export function createSender(
  session: SessionState,
  box: Box,
  pictures: Pictures,
  signal: AbortSignal,
): Sender {
  const { mounted } = session;
  const { host, layer } = mounted;
  let queued = false;

  const isCurrent = (): boolean =>
    sender.resolved?.scene === mounted.choices.scene && !mounted.choices.unchecked;

  function request(): PictureRequest {
    const resolved = sender.resolved!;
    // An effect is crisp only at the screen's own pixels, unless the site has asked for fewer.
    const { maxPixelRatio } =
      resolved.options.effect === 'none' ? resolved.options : mounted.choices.given;
    return {
      ...resolved,
      files: session.files,
      seed: mounted.seed(),
      zones: sender.zones,
      box: box.size,
      pixels: box.pixels((maxPixelRatio as number | undefined) ?? Infinity),
    };
  }

  function sendSettings(): void {
    const now = request();
    const { options } = now;
    const part = pictures.effect();
    const settings: Settings = {
      values: now.values,
      seed: now.seed,
      time: options.time as number | undefined,
      speed: options.speed as number,
      background: now.background,
      backdrop: now.backdrop,
      onLight: now.onLight,
      zones: now.zones,
      box: now.box,
      pixels: now.pixels,
      quality: options.quality as number | 'auto',
      maxFps: options.maxFps as number,
      seeks: mounted.choices.seeks!,
      masked: pictures.masked(),
      effect: part?.effect(now),
      layered: !isCanvas(host),
      paused: sender.paused,
    };
    // A mask's edge needs every pixel, and a site's own canvas is not ours to restyle.
    const styles = (settings.layered && !settings.masked && part?.shrink?.(settings)) || {
      width: '',
      height: '',
      imageRendering: '',
      objectFit: '',
    };
    if (settings.layered) Object.assign(session.runner?.canvas?.style ?? {}, styles);
    session.runner?.post?.(['settings', settings, box.visible()]);
  }

  /** A first frame waits for its pictures, so that it is never seen without its mask. */
  async function send(): Promise<void> {
    queued = false;
    if (!isCurrent()) return;
    const { runner } = session;
    const isFallback = runner?.renderer === 'fallback';
    await (isFallback ? pictures.showFallback(request()) : pictures.send(request(), runner?.post));
    if (signal.aborted || queued || !isCurrent()) return;
    sendSettings();
    if (!isFallback && !runner?.canvas) return;
    if (!isFallback) pictures.hideFallback();
    session.retire();
    layer.label.classList.remove('waiting');
    layer.back.classList.add('shown');
    mounted.shown();
  }

  const sender: Sender = {
    zones: [],
    paused: false,
    sending: Promise.resolve(),
    request,
    sendSoon() {
      if (!queued) sender.sending = sender.sending.then(send, send);
      queued = true;
      // A scene that is showing does not wait for a slow image before it pauses or resizes.
      if (pictures.busy() && session.runner?.canvas) sendSettings();
    },
  };
  return sender;
}
