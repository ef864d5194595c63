// Copy-ready code for each way into the library. Whatever a value holds, it stays one value.
import type { Choices } from '../options/catalog.ts';
import { kebab } from '../options/names.ts';
import type { Parsed } from '../options/spec.ts';
import { optionsOf } from './choices.ts';
import { spell } from './link.ts';

export interface Way {
  name: string;
  /** What to do before the code will run. */
  setUp: string;
  code(choices: Choices): string;
}

const SCRIPT = '/backlit/backlit.js';
const COPY_DIST = 'Copy the dist/ folder to /backlit/ on your site.';
const INSTALL = 'Install the package with npm, from its git URL or a packed tarball.';

function attribute(name: string, value: Parsed): string {
  return `${name}="${spell(value).replace(/[&"<>\r\n]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
}

/** `<` is escaped, so that the code can stand inside a script element. */
function literal(value: Parsed): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'string') return `${value}`;
  const inner = JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"');
  return `'${inner.replaceAll("'", "\\'").replaceAll('<', '\\x3c')}'`;
}

function prop(name: string, value: Parsed): string {
  const isPlain = typeof value === 'string' && !/[&"<\\\s]/.test(value.replaceAll(' ', ''));
  return isPlain ? `${name}="${value}"` : `${name}={${literal(value)}}`;
}

/** One line an option. */
function lines(choices: Choices, line: (name: string, value: Parsed) => string): string {
  const entries = Object.entries(optionsOf(choices));
  return entries.map(([name, value]) => line(name, value!)).join('\n');
}

export const WAYS: Way[] = [
  {
    name: 'Script tag',
    setUp: `${COPY_DIST} The scene appears behind the tag’s parent.`,
    code: (choices) => `<script
  src="${SCRIPT}"
${lines(choices, (name, value) => `  ${attribute(`data-${kebab(name)}`, value)}`)}
></script>`,
  },
  {
    name: 'Element',
    setUp: `${COPY_DIST} The element’s children stand in front.`,
    code: (choices) => `<script src="${SCRIPT}"></script>

<backlit-scene
${lines(choices, (name, value) => `  ${attribute(kebab(name), value)}`)}
  style="min-height: 60vh"
>
  <!-- Your content -->
</backlit-scene>`,
  },
  {
    name: 'npm',
    setUp: `${INSTALL} The scene appears behind the element that you name.`,
    code: (choices) => `import { mount } from 'backlit';

mount('#hero', {
${lines(choices, (name, value) => `  ${name}: ${literal(value)},`)}
});`,
  },
  {
    name: 'React',
    setUp: `${INSTALL} The component’s children stand in front.`,
    code: (choices) => `import { Backlit } from 'backlit/react';

export function Hero({ children }) {
  return (
    <Backlit
${lines(choices, (name, value) => `      ${prop(name, value)}`)}
      style={{ minHeight: '60vh' }}
    >
      {children}
    </Backlit>
  );
}`,
  },
];
