// The making of one file, which is saved when it is done.
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../common/errors.ts';
import { save } from '../files.ts';

export type Work = (progress: (share: number) => void, signal: AbortSignal) => Promise<File>;

export interface Job {
  /** How much is done, from 0 to 1. Nothing while no work is going on. */
  share: number | undefined;
  failure: string;
  /** Does nothing while other work is going on. */
  start(work: Work): void;
  /** Also forgets a failure. */
  cancel(): void;
}

export function useJob(): Job {
  const running = useRef<AbortController>(undefined);
  const [share, setShare] = useState<number>();
  const [failure, setFailure] = useState('');

  const isBusy = share !== undefined;
  useEffect(() => {
    if (!isBusy) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isBusy]);

  function end(message = ''): void {
    running.current?.abort();
    running.current = undefined;
    setShare(undefined);
    setFailure(message);
  }

  async function start(work: Work): Promise<void> {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setShare(0);
    setFailure('');
    try {
      const file = await work((done) => signal.aborted || setShare(done), signal);
      signal.throwIfAborted();
      end();
      save(file);
    } catch (error) {
      if (!signal.aborted) end(messageOf(error));
    }
  }

  return { share, failure, start, cancel: () => end() };
}
