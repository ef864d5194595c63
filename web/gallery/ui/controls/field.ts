// What every kind of control is given.
import type { Parsed } from '../../../options/spec.ts';
import type { Option } from '../../catalog.ts';

export interface FieldProps {
  option: Option;
  value: Parsed | undefined;
  /** What was typed and refused. It stays in its field, to be mended. */
  refused: string | undefined;
  /** Names and describes the control, for assistive technology. */
  aria: { 'aria-label': string; 'aria-describedby': string };
  /** Checks a value as the library would, and takes it or shows why not. `null` is the default. */
  submit(value: Parsed | null): void;
  /** Whether `submit` would take this text. */
  accepts(text: string): boolean;
  refuse(message: string): void;
  /** Takes away a refusal's message. */
  forgive(): void;
}
