// Finds the passes in a source, which may be a Shadertoy export in any of its wrappings. What their
// fields mean is for cpp/glsl/project.cpp.

export type Input = [
  channel: number,
  type: string,
  id: string,
  file: string,
  smoothing: number,
  repeats: boolean,
  flipped: boolean,
];

/** `type` is empty for a plain source. */
export interface Pass {
  type: string;
  output: string;
  code: string;
  inputs: Input[];
}

/** As far as any of it is there. */
interface Json {
  [field: string]: Json | undefined;
}

/** In the order of `glsl::Smoothing`. Anything else is linear. */
const SMOOTHINGS = /^(nearest)$|^(mipmap)$/;

const listOf = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(Boolean) : []);
const textOf = (value: unknown): string => (typeof value === 'object' ? '' : `${value ?? ''}`);

function inputOf({ channel, ctype, type, id, src, filepath, sampler }: Json): Input {
  const [, nearest, mipmap] = SMOOTHINGS.exec(textOf(sampler?.filter)) ?? [];
  return [
    Number(textOf(channel)),
    textOf(ctype ?? type),
    textOf(id),
    textOf(src ?? filepath),
    nearest ? 0 : mipmap ? 2 : 1,
    textOf(sampler?.wrap) === 'repeat',
    textOf(sampler?.vflip) === 'true',
  ];
}

/** Throws if the source starts as JSON and is not. Of several shaders, it takes the first. */
export function passesOf(source: string): Pass[] {
  const text = source.trimStart();
  if (!/^[[{]/.test(text)) return [{ type: '', output: '', code: source, inputs: [] }];
  const whole: Json = JSON.parse(text);
  const [first] = listOf([whole.shaders ?? whole].flat());
  return listOf((first?.Shader ?? first)?.renderpass).map(({ type, outputs, code, inputs }) => ({
    type: textOf(type) || 'image',
    output: textOf(listOf(outputs)[0]?.id),
    code: textOf(code),
    inputs: listOf(inputs).map(inputOf),
  }));
}
