// Sorts the command line into the command, its own settings, and the options of the scene.
import { parseArgs } from 'node:util';
import { allOptionNames, SCENES, specsOf } from '../options/catalog.ts';
import { quote } from '../options/messages.ts';
import { findName, kebab, nearMiss } from '../options/names.ts';
import { Refused } from '../page/refused.ts';

const WORDS = ['title', 'message', 'home', 'homeLabel', 'lang'] as const;
const OWN = [...WORDS, 'logo', 'fontFile', 'output', 'help', 'version'] as const;
const SHORT = { output: 'o', help: 'h', version: 'v' } as Record<string, string>;

export type Own = Partial<Record<(typeof OWN)[number], string>>;

export interface Arguments {
  command: string | undefined;
  own: Own;
  /** Unchecked. An unknown name is as it was typed. */
  options: Record<string, string>;
}

export function readArguments(args: string[]): Arguments {
  const optionNames = allOptionNames();
  const names = [...OWN, ...optionNames];
  const sceneFlags = Object.keys(SCENES).flatMap((scene) => {
    return Object.entries(specsOf(scene)).flatMap(([name, [kind]]) =>
      kind === 'flag' ? name : [],
    );
  });
  const flags = ['help', 'version', ...sceneFlags];
  const config = names.flatMap((name) => {
    const type = flags.includes(name) ? 'boolean' : 'string';
    const short = SHORT[name] && { short: SHORT[name] };
    return [name, kebab(name)].map((spelling) => [spelling, { type, ...short }]);
  });
  // Not strict, which would refuse `--spin -5`, and word its own message for a misspelled name.
  const { tokens } = parseArgs({
    args,
    options: Object.fromEntries(config),
    strict: false,
    tokens: true,
  });

  const result: Arguments = { command: undefined, own: {}, options: {} };
  for (let token; (token = tokens.shift());) {
    if (token.kind === 'positional') {
      if (result.command) {
        throw new Refused(`${quote(token.value)} belongs to no option. Quote text that has spaces`);
      }
      result.command = token.value;
    }
    if (token.kind !== 'option') continue;

    const negated = token.name.startsWith('no-') && findName(token.name.slice(3), sceneFlags);
    const name = negated || findName(token.name, names);
    let value = negated ? 'false' : token.value;
    // `--controls false`, or the value of a name that the parser does not know.
    const [next] = tokens;
    if (value === undefined && result.command && next?.kind === 'positional') {
      value = next.value;
      tokens.shift();
    }
    const tookAnOption = !token.inlineValue && /^(--[a-z]|-o$)/.test(value ?? '');
    if (name && !flags.includes(name) && (value === undefined || tookAnOption)) {
      // A shell takes an unquoted #fff for a comment.
      throw new Refused(`${token.rawName} needs a value. Quote one that starts with #`);
    }
    const meant = !name && !nearMiss(token.name, optionNames) && nearMiss(token.name, [...OWN]);
    if (meant) throw new Refused(`there is no ${token.rawName}. Did you mean --${kebab(meant)}?`);

    const isOwn = OWN.some((each) => each === name);
    Object.assign(isOwn ? result.own : result.options, { [name ?? token.name]: value ?? '' });
  }
  return result;
}
