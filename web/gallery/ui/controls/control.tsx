// One option's row: its name, the control that suits its kind, and what it does.
import { Undo2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useId, useState } from 'react';
import { Button } from 'react-aria-components';
import { specsOf } from '../../../options/catalog.ts';
import { parse } from '../../../options/parse.ts';
import type { Parsed } from '../../../options/spec.ts';
import { type Option, title } from '../../catalog.ts';
import type { Change } from '../use-link.ts';
import { ChoiceField, FlagField, ListField } from './choice.tsx';
import { ColorField } from './color.tsx';
import type { FieldProps } from './field.ts';
import { ImageField } from './image.tsx';
import { NumberField } from './number.tsx';
import { PaletteField } from './palette.tsx';
import { WordsField } from './words.tsx';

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
}

export function Control({ scene, option, value, isChanged, change }: Props): ReactNode {
  const { name, kind, about, unit } = option;
  const id = useId();
  // A refusal is shown for as long as the option keeps the value that it had then.
  const [refusal, setRefusal] = useState<{ message: string; at: string }>();
  const refuse = (message: string): void => setRefusal({ message, at: String(value) });
  const check = (given: Parsed) => parse(name, specsOf(scene)[name]!, given);

  function submit(given: Parsed | null): void {
    const allowed = given !== null && check(given);
    if (typeof allowed === 'string') return refuse(`It must be ${allowed}`);
    setRefusal(undefined);
    change({ [name]: given });
  }

  const Field = FIELDS[kind];
  return (
    <div className="control">
      <span className="name">
        <span aria-hidden>{title(name)}</span>
        {isChanged && (
          <Button className="undo" aria-label={`Reset ${title(name)}`} onPress={() => submit(null)}>
            <Undo2 />
          </Button>
        )}
      </span>
      <Field
        {...{ option, value, submit, refuse }}
        accepts={(text) => typeof check(text) !== 'string'}
        aria={{ 'aria-label': title(name), 'aria-describedby': id }}
      />
      {refusal?.at === String(value) && (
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
