// Typed values.
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Input, TextArea, TextField } from 'react-aria-components';
import { spell } from '../../link.ts';
import type { FieldProps } from './field.ts';

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
const PLACEHOLDERS: Record<string, string> = { font: 'The page’s own', colors: 'The scene’s own' };
const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };
const SHIFTED_STEPS = 10;
const MAX_ROWS = 5;

interface Props extends FieldProps {
  /** For a number: goes this many steps from the text. */
  step?(text: string, steps: number): void;
}

/** It is submitted on Enter or on leaving the field, and Escape gives it up. */
export function WordsField(props: Props): ReactNode {
  const { option, value, refused, aria, submit, accepts, forgive, step } = props;
  const [draft, setDraft] = useState<string>();
  const text = draft ?? refused ?? spell(value ?? '');

  function type(typed: string): void {
    setDraft(typed);
    if (!typed.trim() || accepts(typed)) forgive();
  }

  function finish(): void {
    if (draft !== undefined) submit(draft.trim() || null);
    setDraft(undefined);
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'Enter') finish();
    if (key === 'Escape') {
      setDraft(undefined);
      forgive();
    }
    if (step && ARROWS[key]) {
      event.preventDefault();
      setDraft(undefined);
      step(text, ARROWS[key] * (shiftKey ? SHIFTED_STEPS : 1));
    }
  }

  const isInvalid = refused !== undefined;
  return (
    <TextField className="words" {...aria} isInvalid={isInvalid} value={text} onChange={type}>
      <Input
        placeholder={PLACEHOLDERS[option.kind] ?? 'None'}
        {...AS_TYPED}
        onBlur={finish}
        onKeyDown={press}
      />
    </TextField>
  );
}

/** Half a number is another value altogether, but half a cut-out is worth seeing, so this is live. */
export function LinesField({ value, refused, aria, submit }: FieldProps): ReactNode {
  // The value has lost the spaces and line breaks at its ends, which typing must not.
  const [draft, setDraft] = useState('');
  const held = refused ?? spell(value ?? '');
  const text = draft.trim() === held.trim() ? draft : held;

  function type(typed: string): void {
    setDraft(typed);
    submit(typed.trim() || null);
  }

  const isInvalid = refused !== undefined;
  return (
    <TextField className="words" {...aria} isInvalid={isInvalid} value={text} onChange={type}>
      <TextArea
        placeholder="None"
        rows={Math.min(text.split('\n').length, MAX_ROWS)}
        {...AS_TYPED}
        onBlur={() => setDraft(draft.trim())}
      />
    </TextField>
  );
}
