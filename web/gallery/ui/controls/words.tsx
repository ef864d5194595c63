// A typed value. It is submitted on Enter or on leaving the field, and Escape gives it up.
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Input, TextField } from 'react-aria-components';
import { spell } from '../../link.ts';
import type { FieldProps } from './field.ts';

export function WordsField({ option, value, aria, submit, accepts }: FieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const shown = spell(value ?? '');

  function type(text: string): void {
    setDraft(text);
    // Half a number or half a colour is another value altogether, but half a cut-out is worth seeing.
    if (option.name === 'text' && text && accepts(text)) submit(text);
  }

  function finish(): void {
    if (draft !== undefined) submit(draft.trim() || null);
    setDraft(undefined);
  }

  function press({ key }: KeyboardEvent): void {
    if (key === 'Enter') finish();
    if (key === 'Escape') setDraft(undefined);
  }

  return (
    <TextField className="words" {...aria} value={draft ?? shown} onChange={type}>
      <Input
        placeholder={option.kind === 'font' ? 'The page’s own' : 'None'}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onBlur={finish}
        onKeyDown={press}
      />
    </TextField>
  );
}
