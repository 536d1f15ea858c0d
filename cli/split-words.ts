import { parseArgs } from 'node:util';
import type { Command } from './command';

interface SplitWords {
  readonly options: { name: string; spelling: string; value: string | undefined }[];
  readonly operands: { value: string; index: number }[];
}

/** "- Kill count" and "-5 health a second" start with a dash but are text, not options. */
const TEXT_WITH_DASH = /^-[^-a-z]|^-[^=]*\s/i;

/** Separates a command line's options from its operands, without validating either. */
export function splitWords(argv: readonly string[], known: Command['options']): SplitWords {
  const args = argv.map((arg) => (TEXT_WITH_DASH.test(arg) ? 'text' : arg));
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { takes, short }]) => [
      name,
      { type: takes ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const split: SplitWords = { options: [], operands: [] };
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
