export interface Token {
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
export function lex(source: string): Token[] {
  const tokens: Token[] = [];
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
export function commentWords(comment: string | undefined): string | undefined {
  const lines = comment?.replace(/^\/\*+|\*\/$/g, '').split('\n') ?? [];
  const words = lines.map((line) => line.trim().replace(/^(?:\/\/+|\*+)/, '')).join(' ');
  return words.replace(/\s+/g, ' ').trim() || undefined;
}
