// The messages between the page and the engine. They are the same in a worker and on the page.

/** sRGB from 0 to 1, with straight alpha. */
export type Rgba = [red: number, green: number, blue: number, alpha: number];
export type Size = [width: number, height: number];
/** CSS pixels from the top left corner of the box. */
export type Region = [left: number, top: number, right: number, bottom: number];
/** Text that must stay readable, and the luminance that the scene may have behind it. */
export type Zone = [...Region, floor: number, ceiling: number, mayShade: boolean];

/** As `finish::Effect` has it. An empty shader is no effect. */
export type Effect = [shader: string, size: number, texels: number];

/** A scene option as C++ takes it. NaN is `auto`. */
export type Value = number | string | Rgba;

/** Everything that decides the picture. The page sends it whole, when any of it changes. */
export interface Settings {
  values: Record<string, Value>;
  seed: string;
  time: number | undefined;
  /** Counts the times that the site has set `time`, since setting it again goes back there. */
  seeks: number;
  speed: number;
  background: Rgba;
  backdrop: Rgba;
  onLight: boolean;
  masked: boolean;
  effect: Effect | undefined;
  /** Whether the canvas is in our layer, where a cover can be laid over it. */
  layered: boolean;
  zones: Zone[];
  /** In CSS pixels. */
  box: Size;
  /** Of the drawing buffer at full quality. */
  pixels: Size;
  quality: number | 'auto';
  maxFps: number;
  paused: boolean;
}

export interface Picture {
  bitmap: ImageBitmap;
  region: Region;
}

/** In the order of `Input::Event`. */
export const MOVE = 0;
export const PRESS = 1;
export const LEAVE = 2;
export const DRAG = 3;
type PointerAction = typeof MOVE | typeof PRESS | typeof LEAVE | typeof DRAG;

export interface Details {
  [name: string]: number | string | Details;
}

export interface EngineStats {
  /** Frames drawn so far. */
  frames: number;
  /** Scene seconds. */
  time: number;
  /** The drawing buffer's width, in device pixels. */
  width: number;
  /** The drawing buffer's height, in device pixels. */
  height: number;
  /** The governor's level, or the fixed `quality`. */
  quality: number;
  /** Threads in use. */
  threads: number;
  /** Recent mean wall time of one simulation step, in milliseconds. */
  stepMs: number;
  /** Bytes of wasm memory. */
  memory: number;
  /** A hash of the simulation's state: equal for the same seed, options, size and time. */
  hash: number;
  /** The scene's own facts. */
  details: Details;
}

export interface SnapshotRequest {
  box: Size;
  pixels: Size;
  mask: Picture | undefined;
}

/** What a site's shader is asked to be. */
export interface ShaderRequest {
  /** Its values come with the same number. */
  revision: number;
  source: string;
  /** Why the page could not get the source, if it could not. */
  unread: string;
  /** What the site put on each channel. */
  channels: ('picture' | 'noise' | 'previous' | undefined)[];
  /** Whether the engine is to give up if this cannot run, since there is nothing else to try. */
  isLast: boolean;
}

/** A uniform that a site's shader declares. It has no `kind` if it is not the site's to set. */
export interface Declared {
  name: string;
  kind: 'number' | 'integer' | 'flag' | 'color' | 'vector' | undefined;
  size: number;
  min: number | undefined;
  max: number | undefined;
  /** As it was typed. */
  initial: string;
  about: string;
}

/** `pass` is empty for a plain source, and `line` is 0 if the fault is in no one line. */
export type ShaderError = { pass: string; line: number; message: string };

export interface ShaderAnswer {
  /** Why it cannot run, in full. */
  refusal?: string;
  uniforms: Declared[];
  /** The channels whose pictures were not to be had, in words. */
  standIns: string[];
}

export type ToEngine =
  | [
      type: 'start',
      canvas: OffscreenCanvas | HTMLCanvasElement,
      module: WebAssembly.Module,
      threads: number,
    ]
  | [type: 'settings', settings: Settings, visible: boolean]
  | [type: 'picture', option: string, picture: Picture | undefined]
  | [type: 'point', slot: number, action: PointerAction, x: number, y: number]
  | [type: 'scroll', pixels: number]
  | [type: 'stats', id: number]
  | [type: 'snapshot', id: number, request: SnapshotRequest]
  | [type: 'shader', id: number, request: ShaderRequest]
  | [type: 'stop', keepContext: boolean];

export type FromEngine =
  | [type: 'drawn']
  | [type: 'cover', bitmap: ImageBitmap | undefined]
  | [type: 'failed', reason: string]
  /** What fails from now on would fail in any other way of running too. */
  | [type: 'committed']
  | [type: 'refused', option: string, reason: string]
  | [type: 'reply', id: number, answer: EngineStats | ShaderAnswer | Blob | Error];

export type Post = (message: ToEngine, transfer?: Transferable[]) => void;
export type Receive = (message: FromEngine, transfer?: Transferable[]) => void;

/** What a scene's JavaScript file exports. It returns the function that takes messages. */
export type Connect = (send: Receive) => (message: ToEngine) => void;
