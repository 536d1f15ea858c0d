import type { DocumentBlock, Range } from '../../../schemas/outline';
import {
  countWords,
  endsSentence,
  endsWithColon,
  hasIdeographs,
  isName,
  isStatement,
  runInLabelOf,
  withLabels,
  withoutColon,
  withoutParentheses,
} from '../../document/prose';
import { cardTextOf, followsOnFrom, MOST_WORDS_IN_LABEL, refersBack, statementsOf } from '../../document/sentences';
import type { Draft } from '../draft';

type ProseBlock = Extract<DocumentBlock, { type: 'paragraph' | 'item' }>;

/** A line above others. A statement goes only before the lines that are fragments, and the other kinds before all. */
export interface ParentLine {
  readonly depth: number;
  readonly text: string;
  /** A topic says what the lines are about, so it can be their section. A condition says when they hold. */
  readonly kind: 'topic' | 'condition' | 'question' | 'statement';
}

function lineOf(depth: number, text: string, kind: ParentLine['kind']): ParentLine {
  return { depth, text: withoutColon(text), kind };
}

export function labelOf(depth: number, text: string): ParentLine {
  const bare = withoutParentheses(withoutColon(text));
  return lineOf(depth, text, CONDITION.test(bare) || RESTRICTS.test(bare) ? 'condition' : 'topic');
}

export function questionOf(depth: number, text: string): ParentLine {
  return lineOf(depth, text.replace(QUESTION_MARK, ''), 'question');
}

/** A paragraph is the parent of the list that follows it. */
export function depthOf(block: ProseBlock): number {
  return block.type === 'item' ? block.depth : -1;
}

const GENERIC_LABEL =
  /^(?:(?:functional |key |main |core )?(?:requirements?|features?|notes?|details|description|overview|summary|examples?|acceptance(?: criteria)?|user stor(?:y|ies))|(?:功能)?需求|说明|备注|描述|验收标准|(?:具体)?如下)$/i;
export const REFERS_AHEAD = /\b(?:following|follows|below)\b|[如以]下|下[表图]/i;
const CONDITION =
  /^(?:(?:and|or|but) (?=.* (?:is|are|has|have) )|when(?:ever)?|while|if|once|after|before|during|on|upon|in|for|as long as)\b[^,]*$|^[^，]*[时后下中]$/i;
const LEADING_ID =
  /^\[?((?:REQ|N?FR|UR|US|SR|GR|R)[-_]?(?:[A-Z]+[-_])?\d+(?:\.\d+)*)(?:\] ?[:：]?|[:：.]| [–—-]) ?(?=\S)/;
/** In "Risks: 1) Ropes snap." the list starts on its label's line. */
const FIRST_OF_LIST = /^ ?[(（]?1(?:[)）、]|\. )/;
export const QUESTION = /[?？]\)?$/;
export const QUESTION_MARK = /^(?:Q\d{0,2}|Question(?: \d+)?|问题?\d{0,2})[:：] ?(?=\S)/;
export const ANSWER_MARK = /^(?:A\d{0,2}|Answer|答案?|回答)[:：] ?(?=\S)/;
/** Without such a label, the lines under it would claim more than the author did, or the opposite. */
const RESTRICTS =
  /^(?:while|until)\b|\b(?:if|when|unless|only|not|never|cannot|can[’']t|except|must|may)\b|^(?:当|若|如果)|[时后]，|仅|只[有能]|不[能可得会]|禁止|除了/i;
/** A condition that has no verb of its own picks out a case of the line above: "If the wolf, the village scores". */
const ELLIPTICAL =
  /^(?:if|when) (?:not|so|yes|no|(?:an?|the) \p{L}+[^s\s,]),|^(?:otherwise|else)\b|^(?:on )?(?:success|failure)[:,]|^on an? \S+,|^(?:否则|反之|若是|如果是|(?:成功|失败)[：，则])/iu;
/** "It is possible" and "This is the map" point at nothing in the line before. */
const PRONOUN =
  /^(?:it(?! is (?:also )?(?:possible|likely|important|planned)\b)|they|this (?:is(?! the| also| a)|will|means|allows|makes)) |^(?:它|这样)/i;
const OPENS_WITH_CONDITION = /^(?:if|when(?:ever)?|once|after)\b|^(?:当|若|如果)|^[^，]{2,20}[时后]，/i;
/** Such a reply says nothing without its question. */
export const PLAIN_REPLY = /^(?:yes|no|because|only)[,. ]|^(?:是的?|不[会能行是]?|不?可以|会|能)[，。]|^(?:因为|只有)/i;
const MOST_WORDS_IN_FRAGMENT = 5;
const MOST_WORDS_OF_CONTEXT = 14;
const MOST_WORDS_IN_PREMISE = 25;
const MOST_WORDS_IN_EVENT = 30;
const MOST_WORDS_IN_OUTCOME = 12;
const MOST_LINES_OF_CONTEXT = 5;
export const LONGEST_CONTEXT = 240;

/** A card of prose before its labels are shared out between its text and its section. */
export interface ProsePart extends Pick<Draft, 'range' | 'id'> {
  readonly wording: string;
  /** The lines that the wording needs in front of it, outermost first. */
  readonly context: readonly ParentLine[];
  /** All the lines above it, needed or not. */
  readonly parents: readonly ParentLine[];
}

/**
 * The parts of a paragraph or a list item, and the parent line that it becomes for the blocks under it.
 * `under` is the first block that it leads into, if any, and `previous` is the card of the line before it.
 */
export function proseParts(
  block: ProseBlock,
  parents: readonly ParentLine[],
  under: DocumentBlock | undefined,
  previous: ProsePart | undefined,
): { parts: ProsePart[]; parent: ParentLine } {
  const depth = depthOf(block);
  const isAnswer = parents.at(-1)?.kind === 'question';
  const [prefix = '', id] = LEADING_ID.exec(block.text) ?? (isAnswer ? ANSWER_MARK.exec(block.text) : null) ?? [];
  const text = block.text.slice(prefix.length);
  const isWhole = (id !== undefined || isAnswer) && countWords(text) < 60;
  const statements = isWhole ? [[0, text.length] satisfies Range] : statementsOf(text);
  const name = leadingNameOf(text, statements);
  const named = withNameJoined(text, statements, name);
  const ranges = block.type === 'item' && !under ? withOutcomeJoined(text, named) : named;
  const ending = text.slice(...(ranges.at(-1) ?? [0, 0]));
  const isQuestion = under?.type === 'item' && !id && QUESTION.test(text);
  const isLabel =
    !id && (under ? isLabelFor(ending, under, ranges.length === 1) : endsWithColon(text) && isName(text, 3));
  const runIn = runInLabelOf(text);
  const subject = runIn ?? name ?? nameBeforeDash(text);
  const own = isQuestion && text.length <= LONGEST_CONTEXT ? [] : isLabel || isQuestion ? ranges.slice(0, -1) : ranges;
  const parts = own.flatMap((range, index): ProsePart[] => {
    const said = cardTextOf(text, range).replace(/[，,] ?[^，,]{0,12}(?:如下|as follows)$/, '');
    const repeatsSubject = index > 0 && subject && !runInLabelOf(said) && !GENERIC_LABEL.test(subject);
    const wording = withLabels(repeatsSubject && !QUESTION_MARK.test(text) ? [subject] : [], said);
    const at: Range = [range[0] + prefix.length, range[1] + prefix.length];
    const followsOn = index === 0 && previous && isPremiseOf(previous.wording, wording, parents);
    const premise = followsOn ? [lineOf(depth, previous.wording, 'statement')] : [];
    const context = [...contextOf(parents, followsOn ? previous.wording : wording), ...premise];
    return /\p{L}/u.test(said) ? [{ wording, context, parents, range: at, id: index === 0 ? id : undefined }] : [];
  });
  if (isQuestion) return { parts, parent: questionOf(depth, own.length > 0 ? ending : text) };
  if (isLabel) return { parts, parent: labelOf(depth, ending) };
  if (runIn && FIRST_OF_LIST.test(text.slice(runIn.length + 1))) return { parts, parent: labelOf(depth, runIn) };
  // "Duration: 30 s" does not label a list that merely follows it, but the item "Scene 3: …" labels its sub-items.
  if (runIn && !endsWithColon(text)) return { parts, parent: labelOf(depth, depth < 0 ? '' : runIn) };
  return { parts, parent: lineOf(depth, depth < 0 && !endsWithColon(text) ? '' : ending, 'statement') };
}

/** In a nested list, "It" is more likely the thing that the list is about than something in the line before. */
function isPremiseOf(previous: string, wording: string, parents: readonly ParentLine[]): boolean {
  if (refersBack(previous) || countWords(previous) > MOST_WORDS_IN_PREMISE) return false;
  return (
    followsOnFrom(wording) || (PRONOUN.test(wording) && isStatement(previous) && !parents.some(({ text }) => text))
  );
}

/** "Level 2: The ford" is the title of the list under it. */
function isNumberedTitle(text: string): boolean {
  const [, title] = /^(?:\p{L}+ ?\d{1,2}|第.{1,2}(?:[周天关幕章]|阶段))[:：] ?(.+)/u.exec(text) ?? [];
  return title !== undefined && isName(title);
}

const BILINGUAL_NAME = /^\p{sc=Han}{1,4} ?[A-Z]{4,20}$/u;

/** Finds "Tongue Lash" in "Tongue Lash. Pulls a rival closer." Only its capitals tell it from "Rafts drift." */
function leadingNameOf(text: string, [first, second]: readonly Range[]): string | undefined {
  if (!first || !second || !/[.。]/.test(text.charAt(first[1] - 1))) return undefined;
  const name = text.slice(first[0], first[1] - 1);
  if (BILINGUAL_NAME.test(name)) return name;
  return isName(name, 3) && !/\d|(?:^| )\p{Ll}/u.test(name) ? name : undefined;
}

/** Finds "Tugboat" in "Tugboat – Tows a raft." */
function nameBeforeDash(text: string): string | undefined {
  const name = /^([^.。]{1,48}?)(?: [-–—] |——)(?!\d)/.exec(text)?.[1];
  return name && isName(name, 4) ? name : undefined;
}

/** In "Parry: Lily pad. Knocks the attacker back." the first sentence only names what the second describes. */
function withNameJoined(text: string, ranges: Range[], leadingName: string | undefined): Range[] {
  const [first, second, ...rest] = ranges;
  if (!first || !second) return ranges;
  const label = runInLabelOf(text);
  const name = label ? text.slice(label.length + 1, first[1] - 1).trim() : leadingName;
  const isOnlyName = name && (!label || (isName(name, 3) && !/\d/.test(name)));
  return isOnlyName && !runInLabelOf(text.slice(...second)) ? [[first[0], second[1]], ...rest] : ranges;
}

/** In the item "If time runs out, the village wins. The wolf keeps its points" the condition governs both sentences. */
function withOutcomeJoined(text: string, ranges: Range[]): Range[] {
  const [first, second] = ranges;
  if (!first || !second || ranges.length > 2 || !OPENS_WITH_CONDITION.test(text)) return ranges;
  const outcome = text.slice(...second);
  const standsAlone = OPENS_WITH_CONDITION.test(outcome) || runInLabelOf(outcome);
  return standsAlone || countWords(outcome) > MOST_WORDS_IN_OUTCOME ? ranges : [[first[0], second[1]]];
}

function isFragment(text: string): boolean {
  return countWords(text) <= MOST_WORDS_IN_FRAGMENT && (!isStatement(text) || /^["“].*["”]$/.test(text));
}

function isLabelFor(ending: string, under: DocumentBlock, isWhole: boolean): boolean {
  const bare = withoutParentheses(withoutColon(ending));
  if (ending.length > LONGEST_CONTEXT) return false;
  // A table's rows do not repeat the line above it, so that line keeps its own card unless it only introduces them.
  if (under.type !== 'item')
    return (
      (endsWithColon(ending) && isName(bare, 4)) || (REFERS_AHEAD.test(bare) && countWords(bare) <= MOST_WORDS_IN_LABEL)
    );
  if (!endsWithColon(ending)) {
    const isTitle = isNumberedTitle(bare) || isName(bare, isFragment(under.text) ? 7 : hasIdeographs(bare) ? 5 : 3);
    return isWhole && (isTitle || (CONDITION.test(bare) && !/[.。]$/.test(bare)));
  }
  return countWords(bare) <= MOST_WORDS_IN_LABEL || CONDITION.test(bare);
}

/** "If the rope is wet, it snaps" and "Winner: takes the pot" under "When the bell rings, …" hold only then. */
function isCaseOf(event: string, wording: string): boolean {
  const isCase = /^if |^(?:若|如果)/i.test(wording) || runInLabelOf(wording) !== undefined;
  return isCase && OPENS_WITH_CONDITION.test(event) && countWords(event) <= MOST_WORDS_IN_EVENT;
}

/** The parent lines that a card needs to make sense alone, outermost first. */
function contextOf(parents: readonly ParentLine[], wording: string): ParentLine[] {
  const context: ParentLine[] = [];
  const isDependent = ELLIPTICAL.test(wording) || refersBack(wording);
  let needsMore = isFragment(wording) || isDependent;
  for (const line of parents.toReversed()) {
    const { text, kind } = line;
    if (!text || GENERIC_LABEL.test(text) || text.length > LONGEST_CONTEXT) continue;
    const isCondition = kind === 'condition' || (kind === 'statement' && CONDITION.test(text) && !endsSentence(text));
    const isOutcome = context.length === 0 && isCaseOf(text, wording);
    if (kind === 'statement' && !needsMore && !isCondition && !isOutcome) continue;
    const hasLabel = context.length > 0 || runInLabelOf(wording) !== undefined;
    if (hasLabel && REFERS_AHEAD.test(text) && !/^(?:when|if|while)\b|[时后]，/i.test(text)) continue;
    if (wording.startsWith(`${text} `)) continue;
    const isLong = countWords(text) > MOST_WORDS_OF_CONTEXT;
    if (isLong && kind !== 'question' && !isCondition && !isOutcome && !(isDependent && needsMore)) continue;
    context.unshift(line);
    needsMore = false;
    if (context.length === MOST_LINES_OF_CONTEXT) break;
  }
  return context;
}
