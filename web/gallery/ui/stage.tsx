// The stage: the live scene, its caption, and the few buttons that stand on it.
import { Dices, Eye, EyeOff, Pause, Play, Redo2, Undo2 } from 'lucide-react';
import type { MouseEvent, ReactNode, RefObject } from 'react';
import { newSeed } from '../../options/catalog.ts';
import { sceneNamed, title } from '../catalog.ts';
import { isOnLight } from '../choices.ts';
import type { State } from '../state.ts';
import { isHeldBack } from '../work.ts';
import { Features, Pulse } from './statistics.tsx';
import type { Change, Dispatch } from './use-gallery.ts';

export const CAPTION_TEXT = '.caption h2, .caption p';

interface ToolProps {
  label: string;
  press(): void;
  /** It can still hold the keyboard's focus, which a disabled button would drop. */
  isIdle?: boolean;
  children: ReactNode;
}

function Tool({ label, press, isIdle, children }: ToolProps): ReactNode {
  return (
    <button
      className="icon"
      title={label}
      aria-label={label}
      aria-disabled={isIdle}
      onClick={press}
    >
      {children}
    </button>
  );
}

interface Props {
  state: State;
  dispatch: Dispatch;
  change: Change;
  host: RefObject<HTMLElement | null>;
  captioned: boolean;
  hasPause: boolean;
  /** The visitor has put the caption away. */
  bare: boolean;
  setBare(bare: boolean): void;
}

export function Stage(props: Props): ReactNode {
  const { state, dispatch, change, host, captioned, hasPause, bare, setBare } = props;
  const { choices } = state.work;
  const { name, summary } = sceneNamed(choices.scene);
  const { paused } = choices.given;

  /** The library's own pause button counts as ours does, once it has had the click itself. */
  function overhear({ nativeEvent }: MouseEvent): void {
    const [button] = nativeEvent.composedPath() as HTMLElement[];
    const paused = button!.title?.startsWith('Pause');
    if (button!.part.contains('pause')) setTimeout(change, 0, { paused });
  }

  return (
    <section className="stage" ref={host} aria-label="Live scene" onClickCapture={overhear}>
      {isHeldBack(state.work) && (
        <p className="held">This link has a shader. It waits until you run it.</p>
      )}
      <div className="readouts" hidden={bare}>
        <Pulse />
        {captioned && <Features />}
      </div>
      <div className={isOnLight(choices) ? 'caption on-light' : 'caption'} hidden={!captioned}>
        <h2>{title(name)}</h2>
        <p>{summary}</p>
      </div>
      <div className="tools">
        <div className="steps">
          <Tool label="Undo" isIdle={!state.past.length} press={() => dispatch({ type: 'undo' })}>
            <Undo2 />
          </Tool>
          <Tool label="Redo" isIdle={!state.future.length} press={() => dispatch({ type: 'redo' })}>
            <Redo2 />
          </Tool>
        </div>
        <button className="button" onClick={() => change({ seed: newSeed(), time: null })}>
          <Dices />
          <span>New seed</span>
        </button>
        <Tool label={bare ? 'Show the caption' : 'Hide the caption'} press={() => setBare(!bare)}>
          {bare ? <Eye /> : <EyeOff />}
        </Tool>
        {hasPause && (
          <Tool label={paused ? 'Play' : 'Pause'} press={() => change({ paused: !paused })}>
            {paused ? <Play /> : <Pause />}
          </Tool>
        )}
      </div>
    </section>
  );
}
