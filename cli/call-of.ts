import { stat } from 'node:fs/promises';
import { Refusal } from '../messages/refusal';
import { message, type Translator } from '../messages/translator';
import type { Call } from './command';
import { harmless, oneLine } from './harmless';
import type { Given } from './parse-words';
import type { Terminal } from './terminal';

export function callOf({ operands, options }: Given, t: Translator, terminal: Terminal): Call {
  const write = async (contents: string | Uint8Array): Promise<void> => {
    const path = options.get('output');
    if (path !== undefined && path !== '-') return save(path, contents, [...operands.values()].flat());
    if (!terminal.isInteractive) return terminal.out(contents);
    if (typeof contents !== 'string') throw new Refusal(message('cli.binary-to-terminal'));
    return terminal.out(harmless(contents.replaceAll('\r\n', '\n')));
  };
  return {
    t,
    operand: (name) => operands.get(name)?.[0] ?? '',
    operands: (name) => operands.get(name) ?? [],
    flag: (name) => options.has(name),
    option: (name) => options.get(name),
    choice: (name, choices) => choices.find((choice) => choice === options.get(name)),
    print: (lines) => write(harmless(lines.map((line) => `${oneLine(line)}\n`).join(''))),
    printJson: (value) => write(`${harmless(JSON.stringify(value, null, 2))}\n`),
    write,
    note: (remark) => terminal.err(`${harmless(oneLine(typeof remark === 'string' ? remark : t(remark)))}\n`),
  };
}

/** One slip of the shell's completion would otherwise replace a project with its own report. */
async function save(path: string, contents: string | Uint8Array, inputs: readonly string[]): Promise<void> {
  const [output, ...read] = await Promise.all([path, ...inputs].map(identityOf));
  if (output && read.includes(output)) throw new Refusal(message('cli.output-is-input', { path }));
  const { saveFile } = await import('../disk/save-file');
  await saveFile(path, contents);
}

/** The same for every path and link that leads to one file. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}
