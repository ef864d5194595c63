// The code editor itself. It is a file of its own, fetched when the shader scene is first picked.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { type ReactNode, type Ref, useEffect, useEffectEvent } from 'react';
import { useImperativeHandle, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Fault } from '../../shader/fault.ts';

/** Typing must rest this long before the shader is compiled. */
const REST_MS = 300;

const EXTENSIONS = [
  lineNumbers(),
  history(),
  highlightActiveLine(),
  indentOnInput(),
  bracketMatching(),
  StreamLanguage.define(shader),
  syntaxHighlighting(classHighlighter),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.theme({}, { dark: true }),
  EditorView.contentAttributes.of({ 'aria-label': 'Shader source', tabindex: '0' }),
];

function marksOf(text: Text, fault: Fault | undefined): Diagnostic[] {
  if (!fault?.line) return [];
  const line = text.line(Math.min(fault.line, text.lines));
  // A compiler starts with the word that it stumbled on, in quotes.
  const word = /^'([^']+)'/.exec(fault.message)?.[1] ?? '';
  const isSure = word && line.text.split(word).length === 2;
  const from = line.from + (isSure ? line.text.indexOf(word) : Math.max(line.text.search(/\S/), 0));
  const to = isSure ? from + word.length : line.to;
  return [{ from, to, severity: 'error', message: fault.message }];
}

export interface Editor {
  goTo(line: number): void;
}

interface Props {
  code: string;
  isReadOnly: boolean;
  fault: Fault | undefined;
  /** Returns what `code` will then be. */
  submit(code: string): string;
  ref: Ref<Editor>;
}

export default function CodeMirror({ code, isReadOnly, fault, submit, ref }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  /** The `code` that the editor's text stands for. Any other comes from outside, and replaces it. */
  const known = useRef<string>(undefined);
  const timer = useRef(0);

  const flush = useEffectEvent(() => {
    if (!timer.current) return;
    clearTimeout(timer.current);
    timer.current = 0;
    known.current = submit(view.current!.state.doc.toString());
  });

  useEffect(() => {
    view.current = new EditorView({ parent: parent.current! });
    const life = new AbortController();
    parent.current!.addEventListener('focusout', () => flush(), life);
    addEventListener('beforeunload', () => flushSync(() => flush()), life);
    return () => {
      clearTimeout(timer.current);
      life.abort();
      view.current!.destroy();
    };
  }, []);

  useEffect(() => {
    if (code === known.current && isReadOnly === view.current!.state.readOnly) return;
    known.current = code;
    clearTimeout(timer.current);
    timer.current = 0;
    const watch = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      clearTimeout(timer.current);
      timer.current = setTimeout(() => flush(), REST_MS);
    });
    const extensions = [EXTENSIONS, watch, EditorState.readOnly.of(isReadOnly)];
    view.current!.setState(EditorState.create({ doc: code, extensions }));
  }, [code, isReadOnly]);

  useEffect(() => {
    const { state } = view.current!;
    view.current!.dispatch(setDiagnostics(state, marksOf(state.doc, fault)));
  }, [code, fault?.line, fault?.message]);

  useImperativeHandle(ref, () => ({
    goTo(line) {
      const { doc } = view.current!.state;
      const anchor = doc.line(Math.min(line || 1, doc.lines)).to;
      view.current!.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.current!.focus();
    },
  }));

  return <div className="code" ref={parent} />;
}
