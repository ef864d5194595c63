// One option's row: its name, the control that suits its kind, and what it does.
import { RotateCcw } from 'lucide-react';
import { type ComponentType, type ReactNode, useId, useState } from 'react';
import { Button, type PressEvent } from 'react-aria-components';
import type { Parsed } from '../../../options/spec.ts';
import { type Option, title } from '../../catalog.ts';
import { spell } from '../../link.ts';
import type { Refused } from '../../state.ts';
import { ChannelField } from './channel.tsx';
import { ChoiceField, FlagField, ListField } from './choice.tsx';
import { ColorField } from './color.tsx';
import type { FieldProps } from './field.ts';
import { ImageField } from './image.tsx';
import { NumberField } from './number.tsx';
import { PaletteField } from './palette.tsx';
import { LinesField, WordsField } from './words.tsx';

const FIELDS: Record<Option['kind'], ComponentType<FieldProps>> = {
  number: NumberField,
  integer: NumberField,
  color: ColorField,
  colors: PaletteField,
  choice: ChoiceField,
  list: ListField,
  flag: FlagField,
  image: ImageField,
  text: WordsField,
  font: WordsField,
  selector: WordsField,
  custom: ChannelField,
};

const FIELD = 'input:not([type=file]), textarea, button:not(.reset)';

function reveal(message: Element | null): void {
  // Scrolling under a pointer that has moved on would make it miss.
  if (message?.parentElement!.matches(':focus-within'))
    message.scrollIntoView({ block: 'nearest' });
}

/** A description marks names as Markdown does. */
function withCode(text: string): ReactNode {
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

interface Props {
  option: Option;
  value: Parsed | undefined;
  isChanged: boolean;
  /** What the value must be, if it cannot be this. */
  demand(value: Parsed): string | undefined;
  /** `null` is the default. */
  take(value: Parsed | null): void;
  /** By the engine, which alone can judge some values. */
  refused?: Refused | undefined;
}

interface Refusal {
  message: string;
  typed?: string;
}

export function Control({ option, value, isChanged, demand, take, refused }: Props): ReactNode {
  const { name, kind, about, unit } = option;
  const id = useId();
  // A refusal lasts until it is mended or given up, or the option takes another value.
  const [refusal, setRefusal] = useState<Refusal>();
  const [last, setLast] = useState({ value: String(value), refused });
  if (last.value !== String(value) || last.refused !== refused) {
    setLast({ value: String(value), refused });
    setRefusal(refused);
  }

  function submit(given: Parsed | null): void {
    const allowed = given !== null && demand(given);
    setRefusal(allowed ? { message: `It must be ${allowed}`, typed: spell(given) } : undefined);
    if (!allowed) take(given);
  }

  /** The button goes, so it hands the focus on. A finger would only get a keyboard by that. */
  function reset({ target, pointerType }: PressEvent): void {
    const field = target.closest('.control')!.querySelector<HTMLElement>(FIELD);
    if (pointerType !== 'touch') field!.focus();
    submit(null);
  }

  const Field = name === 'text' && kind === 'text' ? LinesField : FIELDS[kind];
  return (
    <div className="control">
      <span className="name">
        <span aria-hidden>{title(name)}</span>
        {isChanged && (
          <Button className="reset" aria-label={`Reset ${title(name)}`} onPress={reset}>
            <RotateCcw />
          </Button>
        )}
      </span>
      <Field
        {...{ option, value, submit }}
        refused={refusal?.typed}
        refuse={(message) => setRefusal({ message })}
        forgive={() => setRefusal(undefined)}
        accepts={(text) => !demand(text)}
        aria={{ 'aria-label': title(name), 'aria-describedby': id }}
      />
      {refusal && (
        <p className="refusal" role="alert" ref={reveal}>
          {refusal.message}
        </p>
      )}
      <p className="about" id={id}>
        {withCode(about)} {unit && <i>({unit})</i>}
      </p>
    </div>
  );
}
