import type { Token } from '../text/tokenise';

const OPENS_CONDITION = new Set(
  'if when whenever once after until unless while upon before so because since during 如 若 当 一'.split(' '),
);
const CLOSES_CONDITION = new Set(['时', '后', '中', '下']);
const ENDS_HEAD = new Set(
  'of for in on at to with from that which who by per across between is are has have can must should will ( , : ;'.split(
    ' ',
  ),
);

const isBreak = (token: Token | undefined): boolean => token?.type === 'mark' && ',;:'.includes(token.form);

function opensCondition(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || !OPENS_CONDITION.has(token.form)) return false;
  if (token.type === 'word') return true;
  const next = tokens[at + 1]?.form;
  return token.form === '若' || (token.form === '当' ? next !== '前' : next === '果' || next === '旦');
}

/**
 * Whether each token is in the main clause. What a sentence asks for is there, and not in its condition: "when the
 * match ends, show the scores" is a display, and 比赛结束后显示比分 too.
 */
export function inMainClause(tokens: readonly Token[]): boolean[] {
  const main: boolean[] = [];
  let clauseStart = 0;
  let inCondition = false;
  for (const [at, token] of tokens.entries()) {
    inCondition ||= opensCondition(tokens, at);
    main.push(!inCondition);
    const closes = closesCondition(tokens, at);
    if (closes) main.fill(false, clauseStart);
    if (closes || isBreak(token) || token.form === '则') {
      clauseStart = at + 1;
      inCondition = false;
    }
  }
  return main.includes(true) ? main : main.fill(true);
}

function closesCondition(tokens: readonly Token[], at: number): boolean {
  const form = tokens[at]?.form ?? '';
  const next = tokens[at + 1];
  if (!CLOSES_CONDITION.has(form) || !next || at < 2) return false;
  if (isBreak(next)) return true;
  const isInWord =
    '间长限台退坐摇方'.includes(next.form) || '计实同小最然背加延限超'.includes(tokens[at - 1]?.form ?? '');
  return (form === '时' || form === '后') && !isInWord;
}

/** Where the opening noun phrase ends. Its last term is what a fragment names: "boss health bar" is a bar. */
export function headEnd(tokens: readonly Token[]): number {
  const end = tokens.findIndex(({ form }, at) => at > 0 && ENDS_HEAD.has(form));
  return end < 0 ? tokens.length : end;
}
