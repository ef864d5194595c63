// What the forms that make a file have in common.
import { type ComponentProps, type ReactNode, useId } from 'react';
import { SwitchButton, SwitchField, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import type { Job } from './use-job.ts';

interface SegmentsProps<Name> {
  label: string;
  names: Name[];
  chosen: Name | undefined;
  choose(name: Name): void;
}

export function Segments<Name extends string>(props: SegmentsProps<Name>): ReactNode {
  const { label, names, chosen, choose } = props;
  return (
    <ToggleButtonGroup
      className="segments"
      aria-label={label}
      selectedKeys={chosen ? [chosen] : []}
    >
      {names.map((name) => (
        <ToggleButton key={name} id={name} onPress={() => choose(name)}>
          {name}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

interface EntryProps extends ComponentProps<'input'> {
  label: string;
  set(value: string): void;
}

export function Entry({ label, set, className = '', ...input }: EntryProps): ReactNode {
  return (
    <label className={`amount ${className}`}>
      {label}
      <input {...input} onChange={(event) => set(event.target.value)} />
    </label>
  );
}

interface ToggleProps {
  label: string;
  about: string;
  isOn: boolean;
  isDisabled?: boolean;
  set(isOn: boolean): void;
}

export function Toggle({ label, about, isOn, isDisabled, set }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <div className="toggle">
      <div>
        <b>{label}</b>
        <p className="note" id={id}>
          {about}
        </p>
      </div>
      <SwitchField
        className="switch"
        aria-label={label}
        aria-describedby={id}
        isSelected={isOn}
        isDisabled={isDisabled}
        onChange={set}
      >
        <SwitchButton />
      </SwitchField>
    </div>
  );
}

/** Says how the file will differ from what the visitor may expect. */
export function Caution({ children }: { children: string | false | undefined }): ReactNode {
  return (
    children && (
      <p className="caution" role="status">
        {children}
      </p>
    )
  );
}

export function Failure({ job }: { job: Job }): ReactNode {
  return (
    job.failure && (
      <p className="refusal" role="alert">
        {job.failure}
      </p>
    )
  );
}

/** Submits its form once for a double click. While the job runs it keeps its place and the focus. */
export function SaveButton({ job, children }: { job: Job; children: ReactNode }): ReactNode {
  return (
    <button
      className="button primary"
      aria-disabled={job.share !== undefined}
      onClick={(event) => event.detail > 1 && event.preventDefault()}
    >
      {children}
    </button>
  );
}
