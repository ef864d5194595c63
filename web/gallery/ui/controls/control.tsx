// One option's row: its name, the control that suits its kind, and what it does.
import { RotateCcw } from 'lucide-react';
import { type ComponentType, type ReactNode, useId, useState } from 'react';
import { Button, type PressEvent } from 'react-aria-components';
import type { Parsed } from '../../../options/spec.ts';
import { type Option, title } from '../../catalog.ts';
import { demandOf } from '../../choices.ts';
import { spell } from '../../link.ts';
import type { Refused } from '../../state.ts';
import type { Change } from '../use-gallery.ts';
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
};

const FIELD = 'input:not([type=file]), textarea, button:not(.reset)';

/** A description marks names as Markdown does. */
function withCode(text: string): ReactNode {
  return text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

interface Props {
  scene: string;
  option: Option;
  value: Parsed | undefined;
  isChanged: boolean;
  change: Change;
  /** By the engine, which alone can judge some values. */
  refused?: Refused | undefined;
}

interface Refusal {
  message: string;
  typed?: string;
}

export function Control({ scene, option, value, isChanged, change, refused }: Props): ReactNode {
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
    const demand = given !== null && demandOf(scene, name, given);
    setRefusal(demand ? { message: `It must be ${demand}`, typed: spell(given) } : undefined);
    if (!demand) change({ [name]: given });
  }

  /** The button goes, so it hands the focus on. A finger would only get a keyboard by that. */
  function reset({ target, pointerType }: PressEvent): void {
    const field = target.closest('.control')!.querySelector<HTMLElement>(FIELD);
    if (pointerType !== 'touch') field!.focus();
    submit(null);
  }

  const Field = name === 'text' ? LinesField : FIELDS[kind];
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
        accepts={(text) => !demandOf(scene, name, text)}
        aria={{ 'aria-label': title(name), 'aria-describedby': id }}
      />
      {refusal && (
        <p className="refusal" role="alert">
          {refusal.message}
        </p>
      )}
      <p className="about" id={id}>
        {withCode(about)} {unit && <i>({unit})</i>}
      </p>
    </div>
  );
}
