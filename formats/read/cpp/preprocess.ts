import type { Token } from './lex';

interface Conditional {
  /** Whether the current branch is kept. */
  reading: boolean;
  /** No later branch can be kept, because an earlier one is always compiled or the whole conditional is skipped. */
  settled: boolean;
  /** How many brackets were open at its `#if`. */
  readonly depth: number;
}

const DEPTH_CHANGE = new Map([
  ['{', 1],
  ['(', 1],
  ['}', -1],
  [')', -1],
]);

function truthOf(condition: readonly string[]): boolean | undefined {
  const words = condition.filter((word) => word !== '(' && word !== ')').join(' ');
  if (/^(?:0|false)(?:$| &&(?!.*\|\|))/.test(words)) return false;
  return /^(?:1|true)$/.test(words) ? true : undefined;
}

/**
 * Removes directives and the code under `#if 0`. The build's defines are unknown, so all other branches are kept,
 * unless the first leaves a bracket open that the next would open again.
 */
export function preprocess(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  const open: Conditional[] = [];
  let depth = 0;
  for (const token of tokens) {
    const reading = open.at(-1)?.reading ?? true;
    if (!token.text.startsWith('#')) {
      if (!reading) continue;
      kept.push(token);
      depth += DEPTH_CHANGE.get(token.text) ?? 0;
      continue;
    }
    const [, word = '', ...condition] = token.text.split(' ');
    if (word === 'endif') open.pop();
    if (word.startsWith('if')) open.push({ reading: false, settled: !reading, depth });
    const conditional = open.at(-1);
    if (conditional && /^(?:if|el)/.test(word)) {
      const truth = word === 'else' || truthOf(condition);
      conditional.reading = !conditional.settled && truth !== false && depth === conditional.depth;
      conditional.settled ||= truth === true;
    }
  }
  return kept;
}
