import { parseArgs } from 'node:util';
import type { Command } from './command';

interface SplitWords {
  readonly options: { name: string; spelling: string; value: string | undefined }[];
  readonly operands: { word: string; index: number }[];
}

/** "- Kill count" and "-5 health a second" begin like options, and are none. */
const TEXT_WITH_DASH = /^-[^-a-z]|^-[^=]*\s/i;

/** Tells a command line's options from its operands, and judges neither. */
export function splitWords(words: readonly string[], known: Command['options']): SplitWords {
  const args = words.map((word) => (TEXT_WITH_DASH.test(word) ? 'text' : word));
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { takes, short }]) => [
      name,
      { type: takes ? 'string' : 'boolean', ...(short && { short }) } as const,
    ]),
  );
  const split: SplitWords = { options: [], operands: [] };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    const { index } = token;
    if (token.kind === 'positional') split.operands.push({ word: words[index] ?? '', index });
    if (token.kind !== 'option') continue;
    const isNextWord = token.inlineValue === false && !/^-./.test(token.value);
    const value = token.inlineValue ? token.value : isNextWord ? words[index + 1] : undefined;
    split.options.push({ name: token.name, spelling: token.rawName, value });
  }
  return split;
}
