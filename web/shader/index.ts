// The page's side of the `shader` scene, which travels in the file of its table. It hands the engine
// the site's source, learns which uniforms that declares, and adds their values to the options.
import { complain as complainAgain, messageOf } from '../common/errors.ts';
import type { Declared, Post, ShaderAnswer } from '../engine/protocol.ts';
import { REVISION, slotName } from '../engine/shader-slots.ts';
import { table as generated } from '../generated/shader.options.ts';
import type { ExtendedTable, SessionState } from '../mount/state.ts';
import type { ColorReader, Resolved } from '../options/resolve.ts';
import { kindOf } from '../options/channels.ts';
import { channelsOf, sendPictures } from './channels.ts';
import { addColors } from './colors.ts';
import { NONE, watchSource } from './source.ts';
import type * as Uniforms from './uniforms.ts';

type Extend = (resolved: Resolved) => void;

function createExtension(
  session: SessionState,
  colors: ColorReader,
  complain: (message: string) => void,
  signal: AbortSignal,
): Extend {
  const { mounted } = session;
  const sourceOf = watchSource(session, signal);
  /** The source that the site wants now, and its text or the reason that there is none. */
  let wanted: [key: unknown, text: Promise<string | Error>] | undefined;
  /** What the engine was last asked for. */
  let asked: [engine: Post | undefined, wanted: unknown, channels: string[]] = [undefined, 0, []];
  let good: string | undefined;
  /** The `wanted` that the engine runs. */
  let taken: unknown;
  let addValues: ReturnType<typeof Uniforms.createValues> | undefined;
  let declared: Declared[] = [];
  let revisions = 0;
  let revision = 0;

  async function offer(
    source: string | Error,
    channels: string[],
    isLast: boolean,
  ): Promise<unknown> {
    const isText = typeof source === 'string';
    const request = {
      revision: ++revisions,
      source: isText ? source : '',
      unread: isText ? '' : source.message,
      channels: channels.map(kindOf),
      isLast,
    };
    const answer = await session.runner?.ask<ShaderAnswer>((id) => ['shader', id, request]);
    if (!answer || signal.aborted) return true;
    if (answer.refusal) return complainAgain(answer.refusal);
    if (answer.standIns[0]) {
      const mend = 'Give your own as channel0 to channel3';
      complain(
        `the export's pictures are not fetched, so ${answer.standIns.join(', ')} has a stand-in. ${mend}`,
      );
    }
    const hasUniforms = answer.uniforms.some(({ kind }) => kind);
    const part = hasUniforms ? await session.files.module<typeof Uniforms>('uniforms') : undefined;
    [good, revision, declared] = [request.source, request.revision, answer.uniforms];
    addValues = part?.createValues(declared, colors);
    return true;
  }

  async function prepare(channels: string[]): Promise<void> {
    const engine = session.runner?.post;
    const [oldEngine, oldWanted, oldChannels] = asked;
    const isFresh = engine !== oldEngine;
    if (!engine || !wanted?.[0]) return;
    asked = [engine, wanted, channels];
    const pictures = sendPictures(
      channels,
      isFresh ? [] : oldChannels,
      session.files,
      engine,
      complain,
    );
    if (
      isFresh ||
      wanted !== oldWanted ||
      `${channels.map(kindOf)}` !== `${oldChannels.map(kindOf)}`
    ) {
      const offered = wanted;
      if (await offer(await offered[1], channels, good === undefined)) taken = offered;
      else if (isFresh) await offer(good!, channels, true);
      session.update();
    }
    await pictures;
  }

  return (resolved) => {
    const { options, values } = resolved;
    const [key, read] = sourceOf(options);
    if (!wanted || key !== wanted[0]) {
      // An engine that gave the last source up may well run this one.
      const isAnotherTry = wanted && asked[0] && session.runner?.renderer === 'fallback';
      // Asked for now, it comes while the engine compiles.
      if (options.uniforms || key === NONE) session.files.module('uniforms').catch(messageOf);
      wanted = [key, read().catch((error) => new Error(messageOf(error)))];
      if (isAnotherTry) {
        session.restarts++;
        queueMicrotask(session.update);
      }
    }
    addColors(resolved, mounted.choices.given, colors);
    // NaN leaves a uniform to the engine.
    declared.forEach((_, slot) => (values[slotName(slot)] = NaN));
    // Uniforms that come with a new source are not the last one's to refuse.
    const refuse = wanted === taken && good !== undefined ? complain : () => {};
    if (addValues) addValues(values, options.uniforms, refuse);
    else if (Object.keys(options.uniforms ?? '')[0])
      refuse('uniforms cannot be set: the shader declares none');
    values[REVISION] = revision;
    // As values they ease, where a changed option would cross-fade.
    delete options.uniforms;
    const channels = channelsOf(options);
    resolved.prepare = () => prepare(channels);
  };
}

const extensions = new WeakMap<AbortSignal, Extend>();

export const table: ExtendedTable = {
  ...generated,
  extend(resolved, session, colors, complain, signal) {
    if (!extensions.has(signal))
      extensions.set(signal, createExtension(session, colors, complain, signal));
    extensions.get(signal)!(resolved);
  },
};
