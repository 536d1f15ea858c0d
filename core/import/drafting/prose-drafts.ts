import type { DocumentBlock, Range } from '../../../schemas/outline';
import {
  countWords,
  endsWithColon,
  isName,
  isStatement,
  runInLabelOf,
  titleOf,
  withLabels,
  withoutColon,
  withoutParentheses,
} from '../../document/prose';
import { cardTextOf, statementsOf } from '../../document/sentences';
import type { Draft } from '../draft';

type ProseBlock = Extract<DocumentBlock, { type: 'paragraph' | 'item' }>;

/**
 * A line above a list. A label is prefixed to every item under it, and a statement only to items that are fragments.
 */
export interface ParentLine {
  readonly depth: number;
  readonly text: string;
  readonly isLabel: boolean;
}

/** A paragraph is the parent of the list that follows it. */
export function depthOf(block: ProseBlock): number {
  return block.type === 'item' ? block.depth : -1;
}

/**
 * A line such as "Respawn time:" labels the next paragraph. It labels those after that too, while they are a list
 * without bullets.
 */
export function leadInOf(block: DocumentBlock | undefined, next: DocumentBlock | undefined): ParentLine | undefined {
  if (block?.type !== 'paragraph' || next?.type !== 'paragraph' || !endsWithColon(block.text)) return undefined;
  const isLeadIn = isName(block.text, 4) || (countWords(block.text) <= 4 && isBareItem(next));
  return isLeadIn ? { depth: -1, text: withoutColon(block.text), isLabel: true } : undefined;
}

/** A few words that start with no subject of their own and end with no stop: "Patch the hull". */
export function isBareItem(block: DocumentBlock | undefined): boolean {
  const text = block?.type === 'paragraph' ? block.text : '';
  return /^\p{L}/u.test(text) && isName(text) && !endsWithColon(text);
}

const GENERIC_LABEL =
  /^(?:(?:functional |key |main |core )?(?:requirements?|features?|notes?|details|description|overview|summary|examples?|acceptance(?: criteria)?|user stor(?:y|ies))|(?:功能)?需求|说明|备注|描述|验收标准|(?:具体)?如下)$/i;
const REFERS_AHEAD = /\b(?:following|follows|below)\b|[如以]下|下[表图]/i;
const CONDITION =
  /^(?:when(?:ever)?|while|if|once|after|before|during|on|upon|in|for|as long as)\b[^,]*$|^[^，]*[时后下中]$/i;
const LEADING_ID =
  /^\[?((?:REQ|N?FR|UR|US|SR|GR|R)[-_]?(?:[A-Z]+[-_])?\d+(?:\.\d+)*)(?:\] ?[:：]?|[:：.]| [–—-]) ?(?=\S)/;
const ANSWER_MARK = /^(?:A\d{0,2}|Answer|答)[:：] ?(?=\S)/;
/** A condition that has no verb of its own picks out a case of the line above: "If the wolf, the village scores". */
const ELLIPTICAL =
  /^(?:if|when) (?:not|so|yes|no|(?:an?|the) \p{L}+[^s\s,]),|^(?:otherwise|else)\b|^(?:否则|反之|若是|如果是)/iu;
const MOST_WORDS_IN_LABEL = 12;
const MOST_WORDS_IN_FRAGMENT = 5;
const MOST_WORDS_OF_CONTEXT = 14;
const LONGEST_CONTEXT = 240;

/**
 * The drafts of a paragraph or a list item, and the parent line that it becomes for the blocks under it.
 * `under` is the first list item or table row that it leads into, if any.
 */
export function proseDrafts(
  block: ProseBlock,
  parents: readonly ParentLine[],
  under: DocumentBlock | undefined,
): { parts: Pick<Draft, 'text' | 'range' | 'id'>[]; parent: ParentLine } {
  const isAnswer = parents.some(({ text }) => /[?？]$/.test(text));
  const [prefix = '', id] = LEADING_ID.exec(block.text) ?? (isAnswer ? ANSWER_MARK.exec(block.text) : null) ?? [];
  const text = block.text.slice(prefix.length);
  const ranges =
    id && countWords(text) < 60 ? [[0, text.length] satisfies Range] : withNameJoined(text, statementsOf(text));
  const last = ranges.at(-1) ?? [0, 0];
  const ending = text.slice(...last);
  const isLabel = !id && under !== undefined && isLabelFor(ending, under, ranges.length === 1);
  const isQuestion = under?.type === 'item' && !id && /[?？]\)?$/.test(text);
  const runIn = runInLabelOf(text);
  const parts = (isQuestion ? [] : isLabel ? ranges.slice(0, -1) : ranges).flatMap((range, index) => {
    const wording = cardTextOf(text, range).replace(/[，,] ?[^，,]{0,12}(?:如下|as follows)$/, '');
    const repeatedLabel = index > 0 && runIn && !runInLabelOf(wording) && !GENERIC_LABEL.test(runIn) ? [runIn] : [];
    const [start, end] = range;
    const card = withLabels([...contextOf(parents, withLabels(repeatedLabel, wording)), ...repeatedLabel], wording);
    const at: Range = [start + prefix.length, end + prefix.length];
    return /\p{L}/u.test(wording) ? [{ text: card, range: at, id: index === 0 ? id : undefined }] : [];
  });
  const depth = depthOf(block);
  if (isLabel || isQuestion) return { parts, parent: { depth, text: withoutColon(ending), isLabel: true } };
  // "Duration: 30 s" does not label a list that merely follows it, but the item "Scene 3: …" labels its sub-items.
  if (runIn && !endsWithColon(text)) return { parts, parent: { depth, text: depth < 0 ? '' : runIn, isLabel: true } };
  return {
    parts,
    parent: { depth, text: depth < 0 && !endsWithColon(text) ? '' : withoutColon(ending), isLabel: false },
  };
}

/** In "Parry: Lily pad. Knocks the attacker back." the first sentence only names what the second describes. */
function withNameJoined(text: string, ranges: Range[]): Range[] {
  const [first, second, ...rest] = ranges;
  const label = runInLabelOf(text);
  if (!first || !second || !label) return ranges;
  const name = text.slice(label.length + 1, first[1] - 1).trim();
  return isName(name, 3) && !/\d/.test(name) && !runInLabelOf(text.slice(...second))
    ? [[first[0], second[1]], ...rest]
    : ranges;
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
    return isWhole && (isName(bare, isFragment(under.text) ? 7 : 3) || (CONDITION.test(bare) && !/[.。]$/.test(bare)));
  }
  return countWords(bare) <= MOST_WORDS_IN_LABEL || CONDITION.test(bare);
}

/** The parent lines to prefix so that a card makes sense alone, outermost first. */
function contextOf(parents: readonly ParentLine[], wording: string): string[] {
  const context: string[] = [];
  let needsMore = isFragment(wording) || ELLIPTICAL.test(wording);
  let words = 0;
  for (const { text, isLabel } of parents.toReversed()) {
    if (!text || !(isLabel || needsMore) || GENERIC_LABEL.test(text) || text.length > LONGEST_CONTEXT) continue;
    const hasLabel = context.length > 0 || runInLabelOf(wording) !== undefined;
    if (hasLabel && REFERS_AHEAD.test(text) && !/^(?:when|if|while)\b|[时后]，/i.test(text)) continue;
    if (wording.startsWith(`${text} `)) break;
    const isLong = countWords(text) > MOST_WORDS_OF_CONTEXT;
    if (isLong && !CONDITION.test(text) && !ELLIPTICAL.test(wording)) continue;
    words += countWords(text);
    if (context.length > 0 && (words > MOST_WORDS_OF_CONTEXT || context.length === 3)) break;
    context.unshift(text);
    needsMore = false;
  }
  return context;
}

const FEWEST_WORDS_IN_RULE = 9;
const ASKS = /[?？]|^(?:how|why|what|where|who|describe|explain|list)\b|如何|怎[么样]|为什么/i;

/** Some authors write a rule as a heading, with its details under it. Such a heading is a card as well. */
export function headingDraft(heading: string): Pick<Draft, 'text' | 'range'> | undefined {
  const text = titleOf(heading);
  const bare = withoutParentheses(text);
  if (countWords(bare) < FEWEST_WORDS_IN_RULE || !isStatement(bare) || ASKS.test(text)) return undefined;
  return { text, range: [Math.max(0, heading.indexOf(text)), heading.length] };
}
