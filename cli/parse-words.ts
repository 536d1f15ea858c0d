import { Refusal } from '../messages/refusal';
import { message } from '../messages/translator';
import { LANGUAGES } from '../schemas/language';
import type { Command, Option } from './command';
import { splitWords } from './split-words';

export const GLOBAL_OPTIONS: Command['options'] = {
  lang: { takes: LANGUAGES, help: 'cli.option.lang' },
  help: { short: 'h', help: 'cli.option.help' },
  version: { short: 'v', help: 'cli.option.version' },
};

export interface Given {
  readonly operands: ReadonlyMap<string, readonly string[]>;
  /** A flag's value is the empty string. */
  readonly options: ReadonlyMap<string, string>;
}

/** Validates a command's arguments. Node's strict mode is not used because its errors are only in English. */
export function parseWords(name: string, command: Command, argv: readonly string[]): Given {
  const all = { ...command.options, ...GLOBAL_OPTIONS };
  const known = new Map(Object.entries(all));
  const split = splitWords(argv, all);
  const options = new Map<string, string>();
  for (const { name: given, spelling, value } of split.options) {
    const option = known.get(given);
    if (!option) throw new Refusal(message('cli.unknown-option', { command: name, option: spelling }));
    options.set(given, checkedValue(spelling, option, value));
  }
  const operands = operandsOf(
    name,
    command,
    split.operands.map(({ value }) => value),
  );
  for (const [option, { required }] of known) {
    if (required && !options.has(option)) throw missing(name, command, `--${option}`);
  }
  return { operands, options };
}

function checkedValue(option: string, { takes }: Option, value: string | undefined): string {
  if (!takes) {
    if (value !== undefined) throw new Refusal(message('cli.flag-with-value', { option }));
    return '';
  }
  if (!value) throw new Refusal(message('cli.missing-value', { option, takes: placeholderOf(takes) }));
  if (typeof takes !== 'string' && !takes.includes(value)) {
    throw new Refusal(message('cli.bad-choice', { option, value, choices: takes }));
  }
  return value;
}

function operandsOf(name: string, command: Command, argv: readonly string[]): Map<string, string[]> {
  const left = [...argv];
  const operands = new Map<string, string[]>();
  for (const operand of command.operands) {
    if (left.length === 0 && !operand.startsWith('[')) throw missing(name, command, operand);
    operands.set(operand, left.splice(0, operand.includes('…') ? left.length : 1));
  }
  const [extra] = left;
  if (extra !== undefined) throw new Refusal(message('cli.extra-word', { word: extra, usage: usageOf(name, command) }));
  return operands;
}

function missing(name: string, command: Command, what: string): Refusal {
  return new Refusal(message('cli.missing', { what, usage: usageOf(name, command) }));
}

export function placeholderOf(takes: Option['takes'] = ''): string {
  return typeof takes === 'string' ? takes : takes.join('|');
}

export function usageOf(name: string, { operands, options }: Command): string {
  const required = Object.entries(options)
    .filter(([, option]) => option.required)
    .map(([option, { takes }]) => `--${option} ${placeholderOf(takes)}`);
  return ['septet', name, ...operands, ...required].join(' ');
}
