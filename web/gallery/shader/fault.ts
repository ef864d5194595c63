// What is wrong with the newest source.
import type { ShaderError } from '../../engine/protocol.ts';
import type { Stats } from '../../mount/types.ts';

export type Fault = ShaderError;

/** How the library's message about a shader starts. */
export const CANNOT_RUN = 'the shader cannot run: ';

export function faultOf(stats: Stats | undefined): Fault | undefined {
  if (stats?.renderer !== 'fallback') return stats?.details.error as Fault | undefined;
  // With no good shader to fall back on there is no engine, and only the reason tells.
  const [firstLine] = stats.reason.split(/\n|; it is paused|; the host/);
  const [, pass = '', line = 0, message] = /^(?:([\w ]+), )?(?:line (\d+): )?(.*)/.exec(
    firstLine!.replace(CANNOT_RUN, ''),
  )!;
  return line
    ? { pass, line: +line, message: message! }
    : { pass: '', line: 0, message: firstLine! };
}
