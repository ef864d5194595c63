// A shader may be dropped or pasted anywhere on the page, whichever scene is showing.
import { useEffect } from 'react';
import { MAX_SOURCE } from '../../../shader/limit.ts';
import { type Dispatch, TYPING } from '../use-gallery.ts';

const ENTRY_POINT = /\bmain(Image)?\s*\(|"renderpass"/;

function refuse(message: string, dispatch: Dispatch): void {
  dispatch({ type: 'message', message });
}

export function bring(source: string, dispatch: Dispatch): void {
  if (source.length > MAX_SOURCE) return refuse('A shader may be up to 2 MB.', dispatch);
  dispatch({ type: 'pick', look: { scene: 'shader' } });
  dispatch({ type: 'bring', source });
}

export async function bringFile(file: File, dispatch: Dispatch): Promise<void> {
  if (file.size > MAX_SOURCE) return refuse(`${file.name} is over a shader’s 2 MB.`, dispatch);
  const source = await file.text().catch(() => '');
  if (ENTRY_POINT.test(source)) bring(source, dispatch);
  else refuse(`${file.name} is not a shader: it has no mainImage or main.`, dispatch);
}

export function useBroughtShaders(dispatch: Dispatch): void {
  useEffect(() => {
    const life = new AbortController();
    // A field for files takes its own.
    const hasFile = ({ dataTransfer, target }: DragEvent): boolean =>
      dataTransfer!.types.includes('Files') && !(target as Element).matches('[type=file]');
    function drop(event: DragEvent): void {
      if (!hasFile(event)) return;
      event.preventDefault();
      event.stopPropagation();
      void bringFile(event.dataTransfer!.files[0]!, dispatch);
    }
    function paste({ target, clipboardData }: ClipboardEvent): void {
      const text = clipboardData!.getData('text');
      if (!(target as Element).closest(TYPING) && ENTRY_POINT.test(text)) bring(text, dispatch);
    }
    const first = { capture: true, signal: life.signal };
    addEventListener('dragover', (event) => hasFile(event) && event.preventDefault(), first);
    addEventListener('drop', drop, first);
    addEventListener('paste', paste, first);
    return () => life.abort();
  }, []);
}
