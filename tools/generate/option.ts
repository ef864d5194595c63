// One option as the build knows it: as a spec for the library, and in words for people.
import type { Option } from '../../web/options/described.ts';
import type { Spec } from '../../web/options/spec.ts';

export function specOf({
  kind,
  initial,
  min,
  max,
  choices,
  onLight,
  pattern,
  allowed,
}: Option): Spec {
  const rest = [
    min,
    max,
    choices,
    onLight === initial ? undefined : onLight,
    pattern,
    pattern && allowed,
  ];
  return [kind, initial, ...rest.filter((part) => part !== undefined)] as Spec;
}

/** What an option allows, in Markdown. */
export function allowedValues(option: Option): string {
  const code = (words: string[] = []) => words.map((word) => `\`${word}\``).join(', ');
  const auto = option.initial === 'auto' ? '`auto`, or ' : '';
  const number = (value = 0) => value.toLocaleString('en-US');
  switch (option.kind) {
    case 'number':
    case 'integer':
      return `${auto}${number(option.min)} to ${number(option.max)} ${option.unit ?? ''}`.trim();
    case 'choice':
      return option.choices?.length ? auto + code(option.choices) : "one of the scene's presets";
    case 'list':
      return `${auto && '`auto`, '}\`none\`, or any of ${code(option.choices)}`;
    case 'text':
    case 'custom':
      return option.allowed!;
    default:
      return {
        flag: '`true`, `false`',
        color: 'a CSS colour',
        colors: 'one to eight CSS colours, as an array or with commas between',
        image: 'a URL',
        font: 'a CSS font family',
        selector: '`auto`, `none`, or a CSS selector',
      }[option.kind];
  }
}

/** An option's default, in Markdown. Empty if it has none. */
export function defaultValue({ initial, onLight }: Option): string {
  if (initial === undefined || initial === '') return '';
  return onLight && onLight !== initial
    ? `\`${initial}\`; \`${onLight}\` on light`
    : `\`${initial}\``;
}
