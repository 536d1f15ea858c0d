import { Refusal } from '../messages/refusal';
import { message, type Translator } from '../messages/translator';
import type { Call } from './command';
import { harmless, oneLine } from './harmless';
import type { Given } from './parse-words';
import { refuseToReplace } from './refuse-to-replace';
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

async function save(path: string, contents: string | Uint8Array, inputs: readonly string[]): Promise<void> {
  await refuseToReplace(path, inputs);
  const { saveFile } = await import('../disk/save-file');
  await saveFile(path, contents);
}
