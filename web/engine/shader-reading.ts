// Has the wasm read and compile a site's shader, and words what it finds.
import { messageOf } from '../common/errors.ts';
import { collect, type Module } from './module.ts';
import type { Declared, ShaderAnswer, ShaderError, ShaderRequest } from './protocol.ts';
import { type Input, passesOf } from './shader-export.ts';

/** As cpp/scenes/shader/bindings.cpp has it. */
export interface ReadingModule extends Module {
  newShader(revision: number, isFast: boolean): void;
  addPass(type: string, output: string, code: string): number;
  addInput(pass: number, ...input: Input): void;
  giveChannel(channel: number, feed: number): void;
  finishShader(): void;
  compilePass(pass: number, reading: number): boolean;
  isCompiled(): boolean;
  reportLog(pass: number): void;
}

export interface Reading extends ShaderAnswer {
  error?: ShaderError;
  hasState?: boolean;
}

/** By their places in `glsl::Project`. */
const PASS_NAMES = ['Buffer A', 'Buffer B', 'Buffer C', 'Buffer D', 'Image', 'Common'];
const COMMON = 5;
/** Of `glsl::Feed`. */
const FEEDS = { previous: 4, picture: 6, noise: 10 };
const COMPILE_POLL_MS = 4;
const QUOTED_LENGTH = 120;
/** The dialects' own inputs. A site may set one only where its comment gives a range or a default. */
const INPUTS =
  /^((u_)?(time|resolution|mouse)|u_(delta|date|tex\dResolution)|surfaceSize|i(Resolution|(Global)?Time(Delta)?|Frame(Rate)?|Mouse|Date|SampleRate|ColorCount|Background|Pointer|Scroll))$/;
const KINDS: Record<string, Declared['kind']> = {
  color: 'color',
  float: 'number',
  int: 'integer',
  uint: 'integer',
  bool: 'flag',
};

function declared([name, use, type, low, high, initial, about]: string[]): Declared {
  const size = Number(/^[iu]?vec(\d)$/.exec(type!)?.[1] ?? 1);
  const kind = Object.hasOwn(KINDS, use!) ? KINDS[use!] : size > 1 ? 'vector' : undefined;
  const [min, max] = [low, high].map((bound) => (bound ? Number(bound) : undefined));
  const isInput = INPUTS.test(name!) && !low && !initial;
  return {
    name: name!,
    kind: isInput ? undefined : kind,
    size,
    min,
    max,
    initial: initial!,
    about: about!.trim(),
  };
}

export async function readShader(module: ReadingModule, request: ShaderRequest): Promise<Reading> {
  const reading: Reading = { uniforms: [], standIns: [] };
  const codes: string[] = [];
  let isExport = false;
  const nameOf = (pass: number): string => (isExport ? PASS_NAMES[pass]! : '');

  function refuse(message: string, pass = -1, line = 0): Reading {
    const error = { pass: nameOf(pass) ?? '', line, message };
    const lines = codes[pass]?.split(/\r\n?|\n/) ?? [];
    const quoted = lines[line - 1]?.trim().slice(0, QUOTED_LENGTH);
    const where = [error.pass, line && `line ${line}`].filter(Boolean).join(', ');
    const refusal = `the shader cannot run: ${where && `${where}: `}${message}${quoted ? `\n${quoted}` : ''}`;
    return { ...reading, error, refusal };
  }

  /** Of the readings that fail, the one that got furthest was likeliest meant. */
  async function compile(pass: number): Promise<Reading | undefined> {
    let furthest: [rank: number, message: string, pass: number, line: number] | undefined;
    for (let attempt = 0; module.compilePass(pass, attempt); attempt++) {
      do await new Promise((resolve) => setTimeout(resolve, COMPILE_POLL_MS));
      while (!module.isCompiled());
      const { log } = collect(module, () => module.reportLog(pass)) as { log?: string };
      if (log === undefined) return undefined;
      const [, string = 0, line = 0, message = log.trim()] =
        /ERROR: ([12]):(\d+): (.*)/.exec(log) ?? [];
      const rank = +string * 1e7 + +line || Infinity;
      if (!furthest || rank > furthest[0])
        furthest = [rank, message, +string === 1 ? COMMON : pass, +line];
    }
    return furthest && refuse(furthest[1], furthest[2], furthest[3]);
  }

  if (request.unread) return { ...refuse(request.unread), refusal: request.unread };
  let passes;
  try {
    passes = passesOf(request.source);
  } catch (error) {
    return refuse(`it starts as JSON, but is not (${messageOf(error)})`);
  }
  module.newShader(request.revision, !/Mobi|Android/.test(navigator.userAgent));
  for (const { type, output, code, inputs } of passes) {
    const pass = module.addPass(type, output, code);
    isExport = !!type;
    codes[pass] = code;
    for (const input of inputs) module.addInput(pass, ...input);
  }
  request.channels.forEach((given, channel) => given && module.giveChannel(channel, FEEDS[given]));

  let refusal = '';
  const fields: string[] = [];
  module.report = (name, value) => {
    if (name === 'refusal') refusal = `${value}`;
    if (name === 'hasState') reading.hasState = !!value;
    if (name === 'standIn')
      reading.standIns.push(`iChannel${+value % 4} of ${nameOf(+value >> 2)}`);
    if (name === 'uniform' && fields.push(`${value}`) === 7)
      reading.uniforms.push(declared(fields.splice(0)));
  };
  module.finishShader();
  if (refusal) return refuse(refusal);
  const failures = await Promise.all([0, 1, 2, 3, 4].map(compile));
  return failures.find(Boolean) ?? reading;
}
