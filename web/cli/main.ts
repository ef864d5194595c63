#!/usr/bin/env node
// The `backlit` command. Only a page goes to the standard output; all else goes to the error output.
import { VERSION } from 'built';
import { gzipSync } from 'node:zlib';
import { oneOf } from '../options/names.ts';
import { writePage } from '../page/html.ts';
import { refuse, Refused } from '../page/refused.ts';
import { readArguments } from './arguments.ts';
import { helpText } from './help.ts';
import { orderOf } from './order.ts';
import { print, save } from './output.ts';
import { readBuilt } from './pieces.ts';
import { tryScene } from './trial.ts';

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

  const order = await orderOf(own, options);
  await tryScene(order.choices);
  const { html, policy } = await writePage(order, readBuilt);

  const { output = '-' } = own;
  if (output === '-') await print(html);
  else save(output, html);
  const kilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000)} KB`;
  const size = `${kilobytes(Buffer.byteLength(html))}, ${kilobytes(gzipSync(html).length)} gzipped`;
  console.error(`Wrote ${output === '-' ? 'the page' : output} (${size}).`);
  console.error(
    `If your site sends a Content Security Policy, this page needs:\n${await policy()}`,
  );
}

main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Refused)) throw error;
  console.error(error.message.replace(/^/gm, 'Backlit: '));
  process.exitCode = 1;
});
