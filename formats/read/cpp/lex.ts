export interface CppToken {
  readonly text: string;
  readonly line: number;
  readonly isName: boolean;
  /** The comment that ends on the line above, unless it trails other code. */
  readonly comment?: string;
}

/** Of two patterns that match at one place, the earlier wins. */
const LEXEME = new RegExp(
  [
    /\/\/.*/,
    /\/\*[\s\S]*?(?:\*\/|$)/,
    /(?:u8|[uUL])?R"([^\s()\\]{0,16})\([\s\S]*?(?:\)\1"|$)/,
    /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/,
    /'(?:[^'\\\n]|\\.){1,10}'/,
    /[\p{L}_][\p{L}\p{N}_]*/u,
    /\.?\d(?:[eE][+-]|'(?=\w)|[\w.])*/,
    /\\[ \t]*\n|\n|->|::|&&|\|\||\+\+|--|[-+*/%&|^!=]=|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const NAME = /^[\p{L}_][^"]*$/u;

/** The tokens of a file. A whole preprocessor directive is one token, which starts with `#`. */
export function lex(source: string): CppToken[] {
  const tokens: CppToken[] = [];
  let line = 1;
  let lastTokenLine = 0;
  let directive: { words: string[]; line: number } | undefined;
  let comment: { parts: string[]; lastLine: number } | undefined;

  for (const [text] of `${source.replace(/\r\r?\n|\r/g, '\n')}\n`.matchAll(LEXEME)) {
    const firstLine = line;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) line++;
    if (text === '\n') {
      if (directive) tokens.push({ text: directive.words.join(' '), line: directive.line, isName: false });
      directive = undefined;
    } else if (text.startsWith('//') || text.startsWith('/*')) {
      if (directive || firstLine === lastTokenLine) continue;
      const isContinued = text.startsWith('//') && comment?.lastLine === line - 1 && comment.parts[0]?.startsWith('//');
      const parts = comment && isContinued ? comment.parts : [];
      parts.push(text);
      comment = { parts, lastLine: line };
    } else if (text.startsWith('\\')) {
      // A trailing backslash joins this line to the next.
    } else if (directive) {
      directive.words.push(text);
    } else if (text === '#') {
      directive = { words: [text], line };
    } else {
      const above = comment && comment.lastLine >= firstLine - 1 ? comment.parts.join('\n') : undefined;
      tokens.push({ text, line: firstLine, isName: NAME.test(text), comment: above });
      comment = undefined;
      lastTokenLine = line;
    }
  }
  return tokens;
}

/** Returns a comment's text on one line, without the comment markers. */
export function commentText(comment: string | undefined): string | undefined {
  const lines = comment?.replace(/^\/\*+|\*\/$/g, '').split('\n') ?? [];
  const words = lines.map((line) => line.trim().replace(/^(?:\/\/+|\*+)/, '')).join(' ');
  return words.replace(/\s+/g, ' ').trim() || undefined;
}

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

function constantValueOf(condition: readonly string[]): boolean | undefined {
  const words = condition.filter((word) => word !== '(' && word !== ')').join(' ');
  if (/^(?:0|false)(?:$| &&(?!.*\|\|))/.test(words)) return false;
  return /^(?:1|true)$/.test(words) ? true : undefined;
}

/**
 * Removes directives and the code under `#if 0`. The build's defines are unknown, so all other branches are kept,
 * unless the first leaves a bracket open that the next would open again.
 */
export function preprocess(tokens: readonly CppToken[]): CppToken[] {
  const kept: CppToken[] = [];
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
      const truth = word === 'else' || constantValueOf(condition);
      conditional.reading = !conditional.settled && truth !== false && depth === conditional.depth;
      conditional.settled ||= truth === true;
    }
  }
  return kept;
}
