import type { Token } from './lex';

interface Conditional {
  /** Whether the present branch is read. */
  reading: boolean;
  /** A branch that is certainly compiled has been passed, or the whole conditional is in one that is not read. */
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
 * The tokens without directives and without what `#if 0` removes. Which other branches a build takes is not known, so all
 * are read, unless the first leaves a bracket open that the next would open again.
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
