// Controls that choose: one of several, any of several, or yes or no.
import { Check, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type Key, ListBox, ListBoxItem, Popover, Select } from 'react-aria-components';
import { SelectValue, SwitchButton, SwitchField } from 'react-aria-components';
import { spell } from '../../link.ts';
import type { FieldProps } from './field.ts';

function Menu({ choices, shown }: { choices: string[]; shown: string }): ReactNode {
  return (
    <>
      <Button>
        <SelectValue>{shown}</SelectValue>
        <ChevronsUpDown />
      </Button>
      <Popover className="popover menu">
        <ListBox>
          {choices.map((choice) => (
            <ListBoxItem key={choice} id={choice} textValue={choice}>
              {choice}
              <Check />
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </>
  );
}

export function ChoiceField({ option, value, aria, submit }: FieldProps): ReactNode {
  const choices = [...(option.initial === 'auto' ? ['auto'] : []), ...option.choices!];
  return (
    <Select className="select" {...aria} value={`${value}`} onChange={(key) => submit(`${key}`)}>
      <Menu choices={choices} shown={`${value}`} />
    </Select>
  );
}

const ALONE: Key[] = ['auto', 'none'];

export function ListField({ option, value, aria, submit }: FieldProps): ReactNode {
  const chosen = spell(value ?? []).split(',');
  const wholes = option.initial === 'auto' ? ['auto', 'none'] : ['none'];

  function choose(keys: Key[]): void {
    const alone = keys.find((key) => ALONE.includes(key) && !chosen.includes(`${key}`));
    submit(alone ? `${alone}` : keys.filter((key) => !ALONE.includes(key)).map(String));
  }

  return (
    <Select className="select" selectionMode="multiple" {...aria} value={chosen} onChange={choose}>
      <Menu choices={[...wholes, ...option.choices!]} shown={chosen.join(', ')} />
    </Select>
  );
}

export function FlagField({ value, aria, submit }: FieldProps): ReactNode {
  return (
    <SwitchField className="switch" {...aria} isSelected={Boolean(value)} onChange={submit}>
      <SwitchButton />
    </SwitchField>
  );
}
