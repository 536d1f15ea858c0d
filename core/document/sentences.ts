import type { Range } from '../../schemas/outline';
import { countWords, endsWithColon, isName } from './prose';

/** Brackets and quotes are matched whole, so that a full stop inside them does not end the sentence. */
const STOP_OR_GROUP =
  /\([^()]{0,400}\)|（[^（）]{0,400}[）)]|["“”][^"“”]{0,200}["“”]|「[^「」]{0,200}」|《[^《》]{0,80}》|[。！？；]+|[.!?]+['’]?|\n/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|a\.k\.a|vs|cf|approx|incl|excl|esp|resp|mrs?|ms|dr|st|sgt|lt|capt)$/i;
const BEFORE_NUMBER = /(?:^|[\s(])(?:no|nr|fig|lv|lvl|max|min|ca|ver|p|pp|ch|sec)$/i;
const BEFORE_LOWER_CASE = /(?:^|[\s(.])(?:\p{L}{1,3}|secs|mins|misc|\d+)$/u;
const LONGEST_CARD = 2000;

function isSentenceEnd(text: string, start: number, found: string): boolean {
  const after = text.slice(start + found.length, start + found.length + 3);
  if (/^[。！？；\n]/.test(found)) return true;
  if (!/^[.!?]/.test(found)) return /。.$/.test(found) || (/\..$/.test(found) && /^ \p{Lu}/u.test(after));
  if (/^\p{sc=Han}/u.test(after)) return found !== '.';
  const before = text.slice(Math.max(0, start - 12), start);
  if (!/^\s/.test(after) || ABBREVIATION.test(before)) return false;
  if (/^\d+$/.test(before) && start < 3) return false;
  if (/^\s\d/.test(after)) return !BEFORE_NUMBER.test(before);
  if (/^\s\p{Ll}/u.test(after)) return found === '.' && !BEFORE_LOWER_CASE.test(before);
  return !/^\s[(（]\p{Ll}/u.test(after);
}

/** The ranges of a text's sentences, trimmed. The dots in `2.5 s` and `e.g.` do not end a sentence; `。` and `；` do. */
export function sentencesOf(text: string): Range[] {
  const sentences: Range[] = [];
  let start = 0;
  const close = (end: number): void => {
    while (start < end) {
      const cut = end - start > LONGEST_CARD ? cutPoint(text, start) : end;
      const part = text.slice(start, cut);
      if (part.trim()) sentences.push([cut - part.trimStart().length, start + part.trimEnd().length]);
      start = cut;
    }
  };
  for (const { 0: found, index } of text.matchAll(STOP_OR_GROUP)) {
    if (isSentenceEnd(text, index, found)) close(index + found.length);
  }
  close(text.length);
  return sentences;
}

function cutPoint(text: string, start: number): number {
  const window = text.slice(start, start + LONGEST_CARD);
  const gap = Math.max(window.lastIndexOf(' '), window.lastIndexOf('，')) + 1;
  return start + (gap > LONGEST_CARD / 2 ? gap : window.replace(/[\ud800-\udbff]$/, '').length);
}

const REFERS_BACK =
  /^(?:(?:however|but|and|also|then|so|moreover|besides),? )?(?:it|its|they|their|he|she|his|her|otherwise|for (?:example|instance)|e\.g\.|i\.e\.|that (?:is|means|way)|in (?:this|that) case|if (?:so|not)|(?:this|that|these) (?:is|are|can|will|also|\p{L}+s) )(?!\p{L})|^(?:this|that|these) (?:is|are|can|will|also|means|makes|allows|lets|ensures|gives|causes)\b|^(?:此时|这时|否则|反之|例如|比如|即[：:，]|也就是|这样|它|其中)/iu;
/** "This menu" and "the latter" point at something just said, but "this game" does not. */
const POINTS_BACK =
  /^(?:(?:however|but|and|also|then|so),? )?(?:(?:(?:in|at|on|for|during|(?:along )?with|over time,?) )?(?:this|these|those|such) (?!game|document|project|section|chapter)|both (?:are|can|have|will|of them)\b|(?:each|all|some|one) of (?:them|these|those)\b|the (?:former|latter|rest(?! of))\b|one where\b|(?:when|if|while|once|after) (?:it|they|he|she|this|that)\b|(?:when|if|once) (?:not )?\p{L}+ed, (?:it|they|he|she)\b)|^(?:在?[该此](?!游戏|文档|外)|(?:在|针对)?这[些种个类一两]|以上|由此|[他她]们?|其(?![他它余次])|[两二前后]者)/iu;
const ADDS_TO_IT =
  /^(?:however|moreover|also|but|besides),? (?:\S+ ){1,6}(?:it|them)\b|\bin the same (?:way|manner)\.$/i;
const FOLLOWS_ON =
  /^(?:therefore|thus|hence|as a result|otherwise|else|instead|after (?:that|this)|afterwards|in (?:this|that) case|if (?:so|not),|for (?:example|instance)|e\.g\.)(?!\p{L})|^(?:因此|所以|于是|否则|反之|此时|这时|此后|随后|然后|接着|那么|之后|其中|例如|比如)/iu;
const OPENS_SERIES = /分为|包括|包含|\b(?:include|are|be):? ["“]/;
const MOST_WORDS_JOINED = 60;
/** A longer line could no longer label the list that it leads into. */
export const MOST_WORDS_IN_LABEL = 12;

/** Whether a sentence draws on the one before it as a whole, as "Otherwise, …" does. */
export function followsOnFrom(sentence: string): boolean {
  return FOLLOWS_ON.test(sentence);
}

/** Whether a sentence needs the one before it to be understood. */
export function refersBack(sentence: string): boolean {
  return [REFERS_BACK, POINTS_BACK, ADDS_TO_IT, FOLLOWS_ON].some((pattern) => pattern.test(sentence));
}

/** Some authors put a full stop between the members of a series: "段位分为青铜。白银。黄金。" */
function continuesSeries(before: string, sentence: string): boolean {
  const bare = sentence.replace(/[.。]$/, '');
  return OPENS_SERIES.test(before) && (/^["“].*["”]$/.test(bare) || (/。$/.test(sentence) && isName(bare, 4.5)));
}

/** Like `sentencesOf`, but an answer, or a sentence that refers back ("It lasts 5 s."), joins the one before it. */
export function statementsOf(text: string): Range[] {
  const statements: Range[] = [];
  for (const [start, end] of sentencesOf(text)) {
    const last = statements.at(-1);
    const sentence = text.slice(start, end);
    const isAnswer = last && /[?？]/.test(text.charAt(last[1] - 1)) && !/[?？]$/.test(sentence);
    const isDependent = isAnswer || refersBack(sentence) || !/\p{L}/u.test(sentence) || /^[(（].*[)）]$/.test(sentence);
    if (
      last &&
      end - last[0] < LONGEST_CARD &&
      (isDependent || continuesSeries(text.slice(...last), sentence)) &&
      countWords(text.slice(last[0], end)) <= (endsWithColon(sentence) ? MOST_WORDS_IN_LABEL : MOST_WORDS_JOINED)
    ) {
      last[1] = end;
    } else statements.push([start, end]);
  }
  return statements;
}

/** A passage as the text of a card: on one line, without closing punctuation that leads on or brackets that held an icon. */
export function cardTextOf(text: string, [start, end]: Range): string {
  return text
    .slice(start, end)
    .replace(/（ ?[)）]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[；;、，,:：]$|: ?-$/, '')
    .trim();
}
