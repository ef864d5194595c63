// How long a shader may be.

/** In characters. */
export const MAX_SOURCE = 2e6;
export const TOO_LONG = 'a shader may be up to 2 MB';

/** Stops reading, and rejects, as soon as the text is too long. */
export async function readCapped(bytes: ReadableStream<BufferSource> | null): Promise<string> {
  let text = '';
  const write = (chunk: string): void => {
    if ((text += chunk).length > MAX_SOURCE) throw new Error(TOO_LONG);
  };
  await bytes?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  return text;
}
