import type { Message, PlainId, Translator } from '../messages/translator';

export interface Option {
  readonly help: PlainId;
  /** What follows the option: a placeholder such as `FILE`, or the list of choices. Absent for a flag. */
  readonly takes?: string | readonly string[];
  readonly short?: string;
  readonly required?: boolean;
}

/** One use of a command. Its words have already been checked against the command's operands and options. */
export interface Call<Operand extends string = string, Name extends string = string> {
  readonly t: Translator;
  /** The word given for an operand that must be there. */
  operand(name: Operand): string;
  /** The words given for an operand that is optional or repeats. */
  operands(name: Operand): readonly string[];
  flag(name: Name): boolean;
  option(name: Name): string | undefined;
  choice<Choice extends string>(name: Name, choices: readonly Choice[]): Choice | undefined;
  /** Lines for people to read, on standard output or in the file of `-o`. Control characters are made harmless. */
  print(lines: readonly string[]): Promise<void>;
  /** As `print`, for `--json`. */
  printJson(value: unknown): Promise<void>;
  /** As `print`, for a file's exact contents. */
  write(contents: string | Uint8Array): Promise<void>;
  /** A remark on standard error, which leaves the output clean for a pipe. */
  note(remark: Message | string): void;
}

/** `failed` is exit status 1. For status 2, throw a `Refusal`. */
export type Outcome = 'fine' | 'failed';

/** Each file of `commands/` exports one as `command`, and is named for the word that runs it. */
export interface Command<Operand extends string = string, Name extends string = string> {
  readonly summary: PlainId;
  /** As usage lines write them: `FILE` is required, `[ID]` optional, and `DOC…` or `[ID…]` may repeat. */
  readonly operands: readonly Operand[];
  readonly options: Readonly<Record<Name, Option>>;
  run(call: Call<NoInfer<Operand>, NoInfer<Name>>): Promise<Outcome>;
}

export function defineCommand<Operand extends string, Name extends string>(
  command: Command<Operand, Name>,
): Command<Operand, Name> {
  return command;
}

/** Goes under the name `output`. */
export const OUTPUT: Option = { short: 'o', takes: 'FILE', help: 'cli.option.output' };
export const JSON_FLAG: Option = { help: 'cli.option.json' };
