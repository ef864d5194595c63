// The panel where a shader is written, pasted or read before it is run.
import { CircleAlert, CircleCheck, FolderOpen, Play, RotateCcw } from 'lucide-react';
import { type ClipboardEvent, Component, lazy, type ReactNode, Suspense, use } from 'react';
import { useMemo, useRef, useState } from 'react';
import { Button, FileTrigger, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { flushSync } from 'react-dom';
import { EXAMPLE } from '../../../shader/example.ts';
import { type Fault, faultOf } from '../../shader/fault.ts';
import { isExport, pagesOf, withPage } from '../../shader/passes.ts';
import { uniformsIn } from '../../shader/uniforms.ts';
import { isHeldBack, type Work } from '../../work.ts';
import { StageStats } from '../use-background.ts';
import type { Change, Dispatch } from '../use-gallery.ts';
import type { Editor } from './code-mirror.tsx';
import { bring, bringFile } from './use-brought-shaders.ts';

const CodeMirror = lazy(() => import('./code-mirror.tsx'));

/** Without this, an editor that does not load would take the whole page with it. */
class Fetched extends Component<{ code: string; children: ReactNode }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render(): ReactNode {
    const { hasFailed } = this.state;
    const plain = (
      <pre className="code" tabIndex={0}>
        {hasFailed && '// The editor did not load. Reload the page to try again.\n\n'}
        {this.props.code}
      </pre>
    );
    return hasFailed ? plain : <Suspense fallback={plain}>{this.props.children}</Suspense>;
  }
}

function Verdict({ fault, show }: { fault: Fault | undefined; show(): void }): ReactNode {
  if (!fault) {
    return (
      <p>
        <CircleCheck />
        It compiles as you type. Paste or drop GLSL, or a Shadertoy export.
      </p>
    );
  }
  const where = [fault.pass, fault.line && `line ${fault.line}`].filter(Boolean).join(', ');
  return (
    <button className="fault" onClick={show}>
      <CircleAlert />
      <span>
        {where && <b>{where}: </b>}
        {fault.message}
      </span>
    </button>
  );
}

interface Props {
  work: Work;
  change: Change;
  dispatch: Dispatch;
}

export function Bench({ work, change, dispatch }: Props): ReactNode {
  const { given } = work.choices;
  const source = (given.source as string | undefined) ?? EXAMPLE;
  const pages = useMemo(() => pagesOf(source), [source]);
  const [wanted, setWanted] = useState('Image');
  const at = Math.max(
    pages.findIndex(({ name }) => name === wanted),
    0,
  );
  const page = pages[at]!;
  const isHeld = isHeldBack(work);
  const stats = use(StageStats);
  const fault = isHeld ? undefined : faultOf(stats);
  const editor = useRef<Editor>(null);

  function submit(code: string): string {
    const next = withPage(source, at, code);
    const isOwn = next.trim() && next !== EXAMPLE;
    const uniforms = uniformsIn(isOwn ? next : EXAMPLE, `${given.uniforms ?? ''}`);
    change({ source: isOwn ? next : null, uniforms: uniforms || null });
    // An editor that was emptied stays so, while the stage has the example.
    return isOwn ? code : EXAMPLE;
  }

  /** An export is a whole shader, wherever the cursor is. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text');
    if (!isExport(text)) return;
    event.preventDefault();
    event.stopPropagation();
    bring(text, dispatch);
  }

  function show(): void {
    if (fault!.pass) flushSync(() => setWanted(fault!.pass));
    editor.current?.goTo(fault!.line);
  }

  function run(): void {
    flushSync(() => dispatch({ type: 'run' }));
    document.querySelector<HTMLElement>('.bench header button')!.focus({ preventScroll: true });
  }

  return (
    <section className="bench" aria-labelledby="bench-title" onPasteCapture={paste}>
      <header>
        <h2 id="bench-title">{isHeld ? 'The link’s shader' : 'Your shader'}</h2>
        <FileTrigger onSelect={(files) => files?.[0] && bringFile(files[0], dispatch)}>
          <Button className="button quiet">
            <FolderOpen />
            Open a file
          </Button>
        </FileTrigger>
        <button
          className="icon"
          title="Start again from the example"
          aria-label="Start again from the example"
          aria-disabled={!given.source}
          onClick={() => given.source && change({ source: null, uniforms: null })}
        >
          <RotateCcw />
        </button>
      </header>
      {isHeld && (
        <div className="consent">
          <p>This code came in a link. It may flash, or slow your device.</p>
          <Button className="button primary" onPress={run}>
            <Play />
            Run it
          </Button>
        </div>
      )}
      {pages.length > 1 && (
        <ToggleButtonGroup className="segments" aria-label="Pass" selectedKeys={[at]}>
          {pages.map(({ name }, index) => (
            <ToggleButton key={index} id={index} onPress={() => setWanted(name)}>
              {name}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      )}
      <Fetched code={page.code}>
        <CodeMirror
          key={page.name}
          ref={editor}
          code={page.code}
          isReadOnly={isHeld}
          fault={fault?.pass === page.name ? fault : undefined}
          submit={submit}
        />
      </Fetched>
      <div className="verdict" role="status" hidden={isHeld}>
        <Verdict fault={fault} show={show} />
      </div>
    </section>
  );
}
