// Copy-ready code for each way into the library. Each brings its own host, text colour and font, so
// it shows what the stage does on any page. Whatever a value holds, it stays one value.
import type { Choices } from '../options/catalog.ts';
import { kebab } from '../options/names.ts';
import type { Parsed, Values } from '../options/spec.ts';
import { optionsOf, without } from './choices.ts';
import { groundOf } from './ground.ts';
import { type Face, familiesOf } from './lettering.ts';
import { spell } from './link.ts';

/** What the code is to show. */
export interface Design {
  choices: Choices;
  face: Face | undefined;
}

export interface Way {
  name: string;
  /** What a site must have before the code will run. */
  needs: 'folder' | 'package';
  /** Where the code goes. */
  place: string;
  code(design: Design): string;
}

const SCRIPT = '/backlit/backlit.js';
const HEIGHT = '60vh';
const HEADING = '<h1>Your headline</h1>';
/** These hold a program, which is easier to read with its lines as they are. */
const PROGRAMS = ['source'];

/** A visitor who pauses to look still wants code that plays. */
export function playing(choices: Choices): Choices {
  return { ...choices, given: without(choices.given, ['paused', 'time']) };
}

function attribute(name: string, value: Parsed, prefix = ''): string {
  const signs = PROGRAMS.includes(name) ? /[&"<>\r]/g : /[&"<>\r\n]/g;
  const escaped = spell(value).replace(signs, (sign) => `&#${sign.charCodeAt(0)};`);
  return `${prefix}${kebab(name)}="${escaped}"`;
}

/** A `<` that could end a script element, or start a comment in one, is escaped. */
function literal(name: string, value: Parsed): string {
  if (Array.isArray(value)) return `[${value.map((each) => literal(name, each)).join(', ')}]`;
  if (typeof value !== 'string') return `${value}`;
  const escaped = value
    .replaceAll('\\', '\\\\')
    .replaceAll('\r', '\\r')
    .replace(/<(?=[/!])/g, '\\x3c');
  return PROGRAMS.includes(name)
    ? `\`${escaped.replace(/`|\$\{/g, '\\$&')}\``
    : `'${escaped.replaceAll("'", "\\'").replaceAll('\n', '\\n')}'`;
}

function prop(name: string, value: Parsed): string {
  const isPlain = typeof value === 'string' && !/[&"<\\\s]/.test(value.replaceAll(' ', ''));
  return isPlain ? `${name}="${value}"` : `${name}={${literal(name, value)}}`;
}

function optionsFor({ choices }: Design): Values {
  const font = familiesOf(choices);
  return { ...optionsOf(choices), ...(font && { font }) };
}

/** One line an option. */
function lines(options: Values, line: (name: string, value: Parsed) => string): string {
  return Object.entries(options)
    .map(([name, value]) => line(name, value!))
    .join('\n');
}

/** A heading would cover a cut-out. */
function headingOf({ choices: { given } }: Design): string {
  return given.text || given.mask ? '' : `  ${HEADING}\n`;
}

function styleOf({ choices }: Design, minHeight: string): Values {
  const { isSeeThrough, page, ink } = groundOf(choices);
  const layout = { display: 'grid', placeContent: 'center', minHeight };
  return { ...layout, color: ink, ...(isSeeThrough && { background: page }) };
}

function styleAttribute(design: Design, minHeight = HEIGHT): string {
  const entries = Object.entries(styleOf(design, minHeight));
  return `style="${entries.map(([name, value]) => `${kebab(name)}: ${value}`).join('; ')}"`;
}

function fontFace({ family, weight, url }: Face): string {
  return `  /* The cut-out's font, under the SIL Open Font License 1.1. */
  @font-face {
    font-family: '${family}';
    font-weight: ${weight};
    src: url('${url}');
  }`;
}

function styleElement({ face }: Design): string {
  return face ? `\n\n<style>\n${fontFace(face)}\n</style>` : '';
}

/** The element, without the script that defines it. */
export function elementFor(design: Design, minHeight = HEIGHT): string {
  const options = optionsFor(design);
  let child = '';
  // HTML has no way to escape these in a script.
  if (options.source && !/<\/script|<!--|\r/i.test(`${options.source}`)) {
    child = `  <script type="x-shader/x-fragment">\n${options.source}\n  </script>\n`;
    delete options.source;
  }
  return `<backlit-scene
${lines(options, (name, value) => `  ${attribute(name, value)}`)}
  ${styleAttribute(design, minHeight)}
>
${child}${headingOf(design)}</backlit-scene>${styleElement(design)}`;
}

export const WAYS: Way[] = [
  {
    name: 'Script tag',
    needs: 'folder',
    place: 'Paste this into a page. The scene appears behind the tag’s parent.',
    code: (design) => `<section ${styleAttribute(design)}>
  <script
    src="${SCRIPT}"
${lines(optionsFor(design), (name, value) => `    ${attribute(name, value, 'data-')}`)}
  ></script>
${headingOf(design)}</section>${styleElement(design)}`,
  },
  {
    name: 'Element',
    needs: 'folder',
    place: 'Paste this into a page. The element’s children stand in front.',
    code: (design) => `<script src="${SCRIPT}"></script>\n\n${elementFor(design)}`,
  },
  {
    name: 'npm',
    needs: 'package',
    place:
      'Paste this into a page that Vite builds. For another bundler, move the script to a module.',
    code: (design) => `<section id="hero" ${styleAttribute(design)}>
${headingOf(design)}</section>

<script type="module">
  import { mount } from 'backlit';

  mount('#hero', {
${lines(optionsFor(design), (name, value) => `    ${name}: ${literal(name, value)},`)}
  });
</script>${styleElement(design)}`,
  },
  {
    name: 'React',
    needs: 'package',
    place: 'Paste this into a module. The component’s children stand in front.',
    code(design) {
      const { face } = design;
      const heading = headingOf(design).trim();
      return `import { Backlit } from 'backlit/react';

const style = {
${lines(styleOf(design, HEIGHT), (name, value) => `  ${name}: ${literal(name, value)},`)}
};
${face ? `\nconst fontFace = \`\n${fontFace(face)}\`;\n` : ''}
export function Hero({ children${heading && ` = ${heading}`} }) {
  return (
    <Backlit
${lines(optionsFor(design), (name, value) => `      ${prop(name, value)}`)}
      style={style}
    >
${face ? '      <style>{fontFace}</style>\n' : ''}      {children}
    </Backlit>
  );
}`;
    },
  },
];
