// The options that every scene takes, in the shape that cpp/describe prints a scene's own.
// The choices of `preset`, the limit of `time` and the default `background` come from each scene.
import { EFFECTS } from '../../web/effects/names.ts';
import type { Option } from '../../web/options/described.ts';

function option(name: string, kind: Option['kind'], about: string, rest?: Partial<Option>): Option {
  return { name, kind, about, ...rest };
}

const upTo = (length: number) => ({
  pattern: `.{0,${length}}`,
  allowed: `at most ${length} characters`,
});

export const commonOptions = [
  option('preset', 'choice', 'A named set of options. Other options override it.', { choices: [] }),
  option(
    'seed',
    'text',
    'Any string or number; 7 and "7" are the same seed. Random if absent.',
    upTo(1000),
  ),
  option(
    'time',
    'number',
    'Start this far in. With `seed` and `paused` it gives an exact still. A still with no `time` shows a typical moment.',
    { unit: 'seconds', min: 0, max: 1e9 },
  ),
  option('speed', 'number', 'The rate of time.', { min: 0, max: 10, initial: 1 }),
  option('paused', 'flag', 'Show a still frame.', { initial: false }),
  option(
    'background',
    'color',
    'What the scene is drawn over. It may be `transparent`. Colours that you leave alone adapt to a light one. By default it is white behind dark text.',
  ),
  option(
    'colors',
    'colors',
    "Your palette. The scene is drawn in these, and in their tints, shades and blends. It overrides a preset's colours, and a scene's own colour option overrides it.",
  ),
  option(
    'effect',
    'choice',
    'Redraws the scene as dots, characters or blocks, or behind fluted glass.',
    {
      choices: ['none', ...EFFECTS],
      initial: 'none',
    },
  ),
  option('effectSize', 'number', "The side of the effect's cell, or the width of its rib.", {
    unit: 'CSS pixels',
    min: 1,
    max: 200,
    initial: 'auto',
  }),
  option('opacity', 'number', 'How strongly the scene stands out from `background`.', {
    min: 0,
    max: 1,
    initial: 1,
  }),
  option('fade', 'list', 'Where the scene and its `background` ease into the page.', {
    choices: ['top', 'right', 'bottom', 'left', 'edges', 'center'],
  }),
  option('fadeSize', 'number', 'The share of the box that a fade takes.', {
    min: 0,
    max: 1,
    initial: 0.35,
  }),
  option('grain', 'number', 'A fine, still texture. A scene may have a default of its own.', {
    min: 0,
    max: 1,
    initial: 0,
  }),
  option('interactive', 'flag', 'Follow the pointer, touch and scrolling.', { initial: true }),
  option(
    'text',
    'text',
    'Show the scene only through this text, which is fitted to the box and read out by screen readers.',
    upTo(200),
  ),
  option('font', 'font', "The font family of `text`, in place of the host's."),
  option(
    'fontWeight',
    'number',
    'The weight of `text`. `auto` is the boldest that the font really has.',
    { min: 1, max: 1000, initial: 'auto' },
  ),
  option(
    'mask',
    'image',
    'Show the scene only through this logo: an image or an SVG, on transparency or on a plain ground. `text` takes its place if both are given.',
  ),
  option(
    'keepReadable',
    'selector',
    'The text that the scene keeps legible: by default all that is in front of it, at WCAG AA. A selector narrows that to some elements, and holds them to 4.5:1 at any size.',
    { initial: 'auto' },
  ),
  option('controls', 'flag', 'Show the pause button, which WCAG 2.2.2 asks for.', {
    initial: true,
  }),
  option(
    'quality',
    'number',
    'The share of the pixels and the detail to draw. `auto` adapts both to the device, and draws only as often as the picture changes. A number draws every frame.',
    { min: 0.05, max: 1, initial: 'auto' },
  ),
  option(
    'maxFps',
    'number',
    'The highest frame rate. Frames are evenly spaced, so 60 gives 48 on a 144 Hz screen.',
    { min: 1, max: 480, initial: 60 },
  ),
  option(
    'maxPixelRatio',
    'number',
    'The most device pixels per CSS pixel. With an `effect`, there is a limit only if you give one.',
    {
      min: 0.25,
      max: 8,
      initial: 2,
    },
  ),
  option('worker', 'flag', "Run in a worker. `false` keeps to the page's thread.", {
    initial: true,
  }),
  option(
    'threads',
    'integer',
    'How many threads simulate, on a cross-origin isolated page. `auto` is one a core, up to 4.',
    { min: 1, max: 16, initial: 'auto' },
  ),
  option('poster', 'image', 'The picture to show where the scene cannot run.'),
  option('assets', 'image', 'The URL of a copy of dist/, for a strict CSP under a bundler.'),
];
