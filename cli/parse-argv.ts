import { parseArgs } from 'node:util';
import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { LANGUAGES } from '../schemas/language';
import type { CliCommand, CliOption } from './command';

interface SplitArgv {
  readonly options: { name: string; spelling: string; value: string | undefined }[];
  readonly operands: { value: string; index: number }[];
}

/** "- Kill count" and "-5 health a second" start with a dash but are text, not options. */
const TEXT_WITH_DASH = /^-[^-a-z]|^-[^=]*\s/i;

/** Separates a command line's options from its operands, without validating either. */
export function splitArgv(argv: readonly string[], known: CliCommand['options']): SplitArgv {
  const args = argv.map((arg) => (TEXT_WITH_DASH.test(arg) ? 'text' : arg));
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { takes, short }]) => [
      name,
      { type: takes ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const split: SplitArgv = { options: [], operands: [] };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    const { index } = token;
    if (token.kind === 'positional') split.operands.push({ value: argv[index] ?? '', index });
    if (token.kind !== 'option') continue;
    const isNextArg = token.inlineValue === false && !/^-./.test(token.value);
    const value = token.inlineValue ? token.value : isNextArg ? argv[index + 1] : undefined;
    split.options.push({ name: token.name, spelling: token.rawName, value });
  }
  return split;
}

export const GLOBAL_OPTIONS: CliCommand['options'] = {
  lang: { takes: LANGUAGES, help: 'cli.option.lang' },
  help: { short: 'h', help: 'cli.option.help' },
  version: { short: 'v', help: 'cli.option.version' },
};

export interface ParsedArgv {
  readonly operands: ReadonlyMap<string, readonly string[]>;
  /** A flag's value is the empty string. */
  readonly options: ReadonlyMap<string, string>;
}

/** Validates a command's arguments. Node's strict mode is not used because its errors are only in English. */
export function parseArgv(name: string, command: CliCommand, argv: readonly string[]): ParsedArgv {
  const all = { ...command.options, ...GLOBAL_OPTIONS };
  const known = new Map(Object.entries(all));
  const split = splitArgv(argv, all);
  const options = new Map<string, string>();
  for (const { name: given, spelling, value } of split.options) {
    const option = known.get(given);
    if (!option) throw new UserError(message('cli.unknown-option', { command: name, option: spelling }));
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

function checkedValue(option: string, { takes }: CliOption, value: string | undefined): string {
  if (!takes) {
    if (value !== undefined) throw new UserError(message('cli.flag-with-value', { option }));
    return '';
  }
  if (!value) throw new UserError(message('cli.missing-value', { option, takes: placeholderOf(takes) }));
  if (typeof takes !== 'string' && !takes.includes(value)) {
    throw new UserError(message('cli.bad-choice', { option, value, choices: takes }));
  }
  return value;
}

function operandsOf(name: string, command: CliCommand, argv: readonly string[]): Map<string, string[]> {
  const left = [...argv];
  const operands = new Map<string, string[]>();
  for (const operand of command.operands) {
    if (left.length === 0 && !operand.startsWith('[')) throw missing(name, command, operand);
    operands.set(operand, left.splice(0, operand.includes('…') ? left.length : 1));
  }
  const [extra] = left;
  if (extra !== undefined)
    throw new UserError(message('cli.extra-word', { word: extra, usage: usageOf(name, command) }));
  return operands;
}

function missing(name: string, command: CliCommand, what: string): UserError {
  return new UserError(message('cli.missing', { what, usage: usageOf(name, command) }));
}

export function placeholderOf(takes: CliOption['takes'] = ''): string {
  return typeof takes === 'string' ? takes : takes.join('|');
}

export function usageOf(name: string, { operands, options }: CliCommand): string {
  const required = Object.entries(options)
    .filter(([, option]) => option.required)
    .map(([option, { takes }]) => `--${option} ${placeholderOf(takes)}`);
  return ['septet', name, ...operands, ...required].join(' ');
}
