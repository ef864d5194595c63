#!/usr/bin/env node
// The `backlit` command. Only a page goes to the standard output; all else goes to the error output.
import { VERSION } from 'command-data';
import { gzipSync } from 'node:zlib';
import { oneOf } from '../options/names.ts';
import { readArguments } from './arguments.ts';
import { checkOptions } from './checks.ts';
import { helpText } from './help.ts';
import { writePage } from './html.ts';
import { print, save } from './output.ts';
import { refuse, Refused } from './refused.ts';
import { tryScene } from './trial.ts';
import { wordingOf } from './wording.ts';

const COMMANDS = ['page'];

async function main(args: string[]): Promise<void> {
  const { command, own, options } = readArguments(args);
  if ('version' in own) return console.log(VERSION);
  if (!args.length || command === 'help' || 'help' in own)
    return print(`${helpText(options.scene)}\n`);
  if (!command) throw new Refused('a command must come first, as in: backlit page --scene anodize');
  if (!COMMANDS.includes(command)) {
    refuse('the command', command, `it must be ${oneOf(command, COMMANDS)}`);
  }

  const choices = checkOptions(options);
  const wording = wordingOf(own, choices.given.text as string | undefined);
  await tryScene(choices);
  const { html, policy } = writePage(choices, wording);

  const { output = '-' } = own;
  if (output === '-') await print(html);
  else save(output, html);
  const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000)} KB`;
  const size = `${kilobytes(Buffer.byteLength(html))}, ${kilobytes(gzipSync(html).length)} gzipped`;
  console.error(`Wrote ${output === '-' ? 'the page' : output} (${size}).`);
  console.error(`If your site sends a Content Security Policy, this page needs:\n${policy}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Refused)) throw error;
  console.error(error.message.replace(/^/gm, 'Backlit: '));
  process.exitCode = 1;
});
