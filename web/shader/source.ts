// Finds a shader's text: in `source`, at `file`, or in a script inside the host.
import { messageOf } from '../common/errors.ts';
import { listen, onAbort } from '../common/lifetime.ts';
import type { SessionState } from '../mount/state.ts';
import { refusal, toText } from '../options/messages.ts';
import type { Values } from '../options/spec.ts';
import type * as Example from './example.ts';
import { MAX_SOURCE, readCapped, TOO_LONG } from './limit.ts';

const FETCH_LIMIT_MS = 15000;
/** The identity of no source, for which the example plays. */
export const NONE = Symbol();

/** Rejects with a message. */
export type ReadSource = () => Promise<string>;

async function download(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_LIMIT_MS) }).catch(() => {
    throw new Error('it did not load. CSP and CORS must allow it');
  });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return readCapped(response.body);
}

/** Returns what gives the source's identity, which is cheap to compare, and a way to read it. */
export function watchSource(
  session: SessionState,
  signal: AbortSignal,
): (options: Values) => [key: unknown, read: ReadSource] {
  const { host } = session.mounted;
  const changed = session.update;
  const page = host.ownerDocument;
  const script = (): Element | null =>
    host.querySelector(':scope>script[type^=x-shader i]:not([type$=vertex i])');
  let inline: string | undefined;
  const observer = new MutationObserver(() => inline !== readInline() && changed());
  onAbort(signal, () => observer.disconnect());
  observer.observe(host, { childList: true });
  listen(page, 'DOMContentLoaded', changed, signal);

  function readInline(): string | undefined {
    const child = script();
    if (child) observer.observe(child, { childList: true, characterData: true, subtree: true });
    return (inline = child?.textContent);
  }

  return ({ source, file }) => {
    const name = file && !source ? 'file' : 'source';
    // The parser may not have come to the end of the script yet.
    const isParsing = !source && !file && page.readyState === 'loading';
    const given = source || file || readInline() || NONE;
    async function read(): Promise<string> {
      if (given === NONE) return (await session.files.module<typeof Example>('example')).EXAMPLE;
      if (name === 'file') return download(toText(given));
      if (typeof given !== 'string') throw new Error('it must be GLSL or JSON, as text');
      if (given.length > MAX_SOURCE) throw new Error(TOO_LONG);
      return given;
    }
    const refuse = (error: unknown): never => {
      throw new Error(refusal(name, given, messageOf(error)));
    };
    return [
      isParsing ? undefined : name === 'file' ? `\0${toText(given)}` : given,
      () => read().catch(refuse),
    ];
  };
}
