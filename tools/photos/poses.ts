// How each scene sits for its fallback photos. A scene that is not listed takes `USUAL_POSES`.
import type { Fit } from '../../web/fallback/fitting.ts';
import type { Values } from '../../web/options/spec.ts';

export interface Shot {
  /** In CSS pixels. */
  box: [width: number, height: number];
  /** The photo's pixels to one of those. */
  ratio: number;
  fit: Fit;
}

export interface Pose {
  /** The values that it stands for: of options, and of `masked` and `onLight`. */
  when?: Values;
  /** As in `Series`. */
  haze?: number;
  /** What else it is taken with. */
  options?: Values;
  /** A one-file page holds only the first. */
  shots: Record<string, Shot>;
}

/** Of the poses whose `when` holds, the last is shown. */
export type Poses = Record<string, Pose>;

const masked = { masked: true };

export const USUAL_POSES: Poses = {
  plain: {
    shots: {
      wide: { box: [1280, 720], ratio: 1, fit: 'cover' },
      strip: { box: [1920, 80], ratio: 1, fit: 'cover' },
    },
  },
  masked: { when: masked, shots: { wide: { box: [960, 540], ratio: 1, fit: 'cover' } } },
};

const field = (box: Shot['box'], ratio: number): Poses[string]['shots'] => ({
  wide: { box, ratio, fit: 'tile' },
  strip: { box: [1920, 80], ratio: 1.25, fit: 'tile' },
});

const wide: Shot = { box: [1280, 800], ratio: 0.5, fit: 'cover' };
const tall: Shot = { box: [400, 800], ratio: 0.75, fit: 'cover' };
const strip: Shot = { box: [1920, 80], ratio: 0.5, fit: 'cover' };

function anodize(name: string, when: Values, options: Values): Poses {
  const smooth = { ...options, grain: 0 };
  return {
    [name]: { when, options: smooth, shots: { wide, tall, strip } },
    [`${name}-masked`]: { when: { ...when, ...masked }, options: smooth, shots: { wide } },
  };
}

/** One of the scenes that are only a shader: on dark, on light, in its other forms, and masked. */
function shaded(seed: number, forms: Record<string, Values> = {}): Poses {
  const options = { seed, grain: 0 };
  const shots = { wide, tall, strip };
  const others = Object.entries(forms).map(([name, when]) => [name, { when, options, shots }]);
  return {
    plain: { options, shots },
    light: { when: { onLight: true }, options, shots },
    ...Object.fromEntries(others),
    masked: { when: masked, options, shots: { wide } },
  };
}

const framed: Pose['shots'] = {
  wide: { box: [1280, 720], ratio: 1, fit: 'folded' },
  tall: { box: [400, 760], ratio: 1.25, fit: 'folded' },
  strip: { box: [1920, 80], ratio: 1, fit: 'folded' },
};

/** Lit from above, it is symmetrical. A thin frame leaves the bytes to keep its lines sharp. */
const engraving = {
  seed: 3,
  light: 'north',
  frame: 'narrow',
  moat: 0.91,
  stars: 0.6,
  thickness: 0.9,
  ambient: 0.03,
  explosion: 'none',
  celestial: 'none',
};

const heart: Pose['shots'] = {
  wide: { box: [1152, 720], ratio: 1.25, fit: 'whole' },
  tall: { box: [400, 760], ratio: 2, fit: 'whole' },
  strip: { box: [144, 80], ratio: 3, fit: 'row' },
};

const screens: Pose['shots'] = {
  wide: { box: [1024, 576], ratio: 1, fit: 'cover' },
  tall: { box: [400, 800], ratio: 1, fit: 'cover' },
  strip: { box: [1920, 80], ratio: 1, fit: 'cover' },
};

const DRIFT_FORMS = ['snow', 'rain', 'embers', 'fireflies', 'bokeh', 'warp', 'flow'];

const softScreens: Pose['shots'] = Object.fromEntries(
  Object.entries(screens).map(([name, shot]) => [name, { ...shot, ratio: 0.75 }]),
);

export const POSES: Record<string, Poses> = {
  fluid: { ...USUAL_POSES, plain: { shots: softScreens } },
  drift: {
    plain: { shots: screens },
    ...Object.fromEntries(
      DRIFT_FORMS.map((form) => {
        const options = form === 'flow' ? { count: 900 } : {};
        return [form, { when: { form }, options, shots: { wide: screens.wide! } }];
      }),
    ),
    masked: { when: masked, shots: { wide: { box: [720, 404], ratio: 1, fit: 'cover' } } },
  },
  waves: {
    plain: { options: { seed: 3, time: 30, lines: 32 }, shots: screens },
    ridges: { when: { form: 'ridges' }, options: { seed: 2, lines: 30 }, shots: screens },
    contours: { when: { form: 'contours' }, options: { lines: 18 }, shots: screens },
    masked: {
      when: masked,
      options: { lines: 36 },
      shots: { wide: { box: [720, 404], ratio: 1, fit: 'cover' } },
    },
  },
  anodize: {
    ...anodize('plain', {}, {}),
    ...anodize('light', { onLight: true }, {}),
    ...anodize('orchid', { order: 'gbr' }, { preset: 'orchid' }),
    ...anodize('aurora', { order: 'brg' }, { preset: 'aurora' }),
    ...anodize('gold', { saturation: 0.15 }, { preset: 'gold' }),
    ...anodize('graphite', { divergenceLimit: 0 }, { preset: 'graphite' }),
  },
  aurora: shaded(1),
  constellation: {
    plain: { options: { seed: 2, warmth: 0 }, shots: field([960, 640], 1.25) },
    masked: {
      when: masked,
      options: { warmth: 0 },
      shots: { wide: { box: [640, 400], ratio: 1.25, fit: 'tile' } },
    },
  },
  cyberscape: {
    plain: {
      haze: 0.15,
      shots: {
        wide: { box: [1152, 648], ratio: 1.25, fit: 'cover' },
        tall: { box: [400, 800], ratio: 1.5, fit: 'tile' },
        strip: { box: [1920, 80], ratio: 1.25, fit: 'tile' },
      },
    },
    masked: { when: masked, shots: { wide: { box: [960, 540], ratio: 1.25, fit: 'tile' } } },
  },
  gradient: shaded(1, { bands: { form: 'bands' }, glow: { form: 'glow' } }),
  lattice: {
    plain: { options: engraving, shots: framed },
    headline: {
      when: { primitive: 'none' },
      options: { ...engraving, ambient: 0.08 },
      shots: framed,
    },
    masked: {
      when: masked,
      options: { seed: 8, light: 'north', stars: 0 },
      shots: { wide: { box: [480, 272], ratio: 1.25, fit: 'folded' } },
    },
  },
  'led-matrix': {
    plain: {
      options: { pitch: 12 },
      shots: { wide: { box: [480, 336], ratio: 4 / 3, fit: 'tile' } },
    },
    masked: {
      when: masked,
      options: { pitch: 8 },
      shots: { wide: { box: [256, 256], ratio: 2, fit: 'tile' } },
    },
  },
  'liquid-heart': {
    plain: { shots: heart },
    light: { when: { onLight: true }, shots: heart },
    masked: { when: masked, shots: { wide: { box: [960, 540], ratio: 1, fit: 'cover' } } },
  },
  rays: shaded(1, { corner: { origin: 'top-left' }, rising: { origin: 'bottom' } }),
};
