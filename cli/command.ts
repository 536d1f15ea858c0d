import { type Message, message, type PlainId, type Translator } from '../messages/translator';
import { UserError } from '../messages/user-error';

export interface CliOption {
  readonly help: PlainId;
  /** What follows the option: a placeholder such as `FILE`, or the list of choices. Absent for a flag. */
  readonly takes?: string | readonly string[];
  readonly short?: string;
  readonly required?: boolean;
}

/** What a running command works with. Its arguments have already been validated against its definition. */
export interface CommandContext<Operand extends string = string, Name extends string = string> {
  readonly t: Translator;
  /** The value of a required operand. */
  operand(name: Operand): string;
  /** The values of an optional or repeating operand. */
  operands(name: Operand): readonly string[];
  flag(name: Name): boolean;
  option(name: Name): string | undefined;
  choice<Choice extends string>(name: Name, choices: readonly Choice[]): Choice | undefined;
  /** Prints lines to standard output or to the `-o` file, with control characters escaped. */
  print(lines: readonly string[]): Promise<void>;
  /** Prints lines to standard output, for a command whose `-o` is a folder. */
  printToTerminal(lines: readonly string[]): Promise<void>;
  /** Prints a value as JSON, to the same place as `print`. */
  printJson(value: unknown): Promise<void>;
  /** Writes a file's exact contents, to the same place as `print`. */
  write(contents: string | Uint8Array): Promise<void>;
  /** Writes to standard error, which keeps the output clean for a pipe. */
  note(remark: Message | string): void;
}

/** `failed` is exit status 1. For status 2, throw a `UserError`. */
export type CommandResult = 'fine' | 'failed';

/** Each file in `commands/` exports one of these as `command`. The file's name is the command's name. */
export interface CliCommand<Operand extends string = string, Name extends string = string> {
  readonly summary: PlainId;
  /** In usage notation: `FILE` is required, `[ID]` is optional, and `DOC…` or `[ID…]` may repeat. */
  readonly operands: readonly Operand[];
  readonly options: Readonly<Record<Name, CliOption>>;
  run(call: CommandContext<NoInfer<Operand>, NoInfer<Name>>): Promise<CommandResult>;
}

export function defineCommand<Operand extends string, Name extends string>(
  command: CliCommand<Operand, Name>,
): CliCommand<Operand, Name> {
  return command;
}

/** A command must list this under the name `output`, which is where `print` and `write` look for it. */
export const OUTPUT: CliOption = { short: 'o', takes: 'FILE', help: 'cli.option.output' };
export const JSON_FLAG: CliOption = { help: 'cli.option.json' };

/** What to tell the user of an error. Anything but a `UserError` is a bug. */
export function reasonOf(error: unknown): Message {
  return error instanceof UserError ? error.reason : message('cli.bug', { error: String(error) });
}
