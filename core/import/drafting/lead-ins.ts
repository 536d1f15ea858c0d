import type { DocumentBlock } from '../../../schemas/outline';
import { countWords, endsWithColon, isName, runInLabelOf, titleOf } from '../../document/prose';
import { sentencesOf } from '../../document/sentences';
import {
  ANSWER_MARK,
  depthOf,
  LONGEST_CONTEXT,
  labelOf,
  type ParentLine,
  PLAIN_REPLY,
  QUESTION,
  QUESTION_MARK,
  questionOf,
} from './prose-drafts';

/** A line that labels the lines after it, although they are not indented under it. */
export interface LeadIn {
  readonly line: ParentLine;
  /** The index of the first block that it does not label. */
  readonly end: number;
}

const MOST_OUTCOMES = 4;

/** Finds the lead-ins of a document, by their block's index. `isLeftOut` tells the blocks that make no card. */
export function leadInsOf(
  blocks: readonly DocumentBlock[],
  isLeftOut: (index: number) => boolean,
): Map<number, LeadIn> {
  const leadIns = new Map<number, LeadIn>();
  let records: RecordLines[] = [];
  const closeSection = (): void => {
    if (sharesFields(records)) for (const { start, line, end } of records) leadIns.set(start, { line, end });
    records = [];
  };

  blocks.forEach((block, start) => {
    if (block.type === 'heading') {
      closeSection();
      const next = blocks[start + 1];
      if (next && next.type !== 'row' && QUESTION.test(block.text) && isReply(next.text))
        leadIns.set(start, { line: questionOf(-2, titleOf(block.text)), end: start + 2 });
    }
    if ((block.type !== 'paragraph' && block.type !== 'item') || isLeftOut(start)) return;
    const depth = depthOf(block);
    const siblingAt = (index: number): string => {
      const each = blocks[index];
      return each?.type === block.type && depthOf(each) === depth ? each.text : '';
    };
    const runFrom = (from: number, holds: (text: string) => unknown): string[] => {
      const run: string[] = [];
      for (let text = siblingAt(from); text && holds(text); text = siblingAt(from + run.length)) run.push(text);
      return run;
    };
    const { text } = block;
    const next = siblingAt(start + 1);
    if (!next) return;
    if (isLeftOut(start + 1)) return;
    if (isAnsweredBy(text, next, block.type)) leadIns.set(start, { line: questionOf(depth, text), end: start + 2 });
    else if (endsWithColon(text)) {
      const line = labelOf(depth, text);
      const isCondition = line.kind === 'condition' && countWords(text) <= 8 && sentencesOf(text).length === 1;
      const isShort = isName(text, 4) || (countWords(text) <= 4 && isBareItem(next));
      if (block.type === 'item' || !(isShort || (isCondition && !endsWithColon(next)))) return;
      const outcomes = isCondition ? runFrom(start + 1, isOneSentence).length : 0;
      // Nothing marks the last outcome of a condition, so they count only if a label or a heading soon follows.
      const after = blocks[start + 1 + outcomes];
      const isClosed = !after || after.type === 'heading' || endsWithColon(siblingAt(start + 1 + outcomes));
      const isAlike = isBareItem(next) ? isBareItem : runInLabelOf(next) ? runInLabelOf : () => false;
      const alike = 1 + runFrom(start + 2, isAlike).length;
      leadIns.set(start, {
        line,
        end: start + 1 + Math.max(alike, isClosed && outcomes <= MOST_OUTCOMES ? outcomes : 0),
      });
    } else if (isTitleAmongItems(text) && isSentenceLike(next)) {
      const end = start + 1 + runFrom(start + 1, (each) => !isTitleAmongItems(each)).length;
      if (isSentenceLike(siblingAt(start + 2))) leadIns.set(start, { line: labelOf(depth, text), end });
    } else if (isName(text, 5)) {
      const fields = runFrom(start + 1, runInLabelOf).map((line) => runInLabelOf(line) ?? '');
      if (fields.length > 0)
        records.push({ start, line: labelOf(depth, text), end: start + 1 + fields.length, fields });
    }
  });
  closeSection();
  return leadIns;
}

/** A name, and under it lines such as "Speed: slow" and "Health: 200". */
interface RecordLines extends LeadIn {
  readonly start: number;
  readonly fields: readonly string[];
}

/** One such name may be a requirement that happens to stand there. A field that recurs under another shows a pattern. */
function sharesFields(records: readonly RecordLines[]): boolean {
  const fields = records.flatMap((record) => [...new Set(record.fields)]);
  return new Set(fields).size < fields.length;
}

/** A list that lost its indents has its titles among its items. Their last word tells them from a short requirement. */
const isTitleAmongItems = (text: string): boolean =>
  isName(text, 4.5) &&
  /(?:说明|考量|界面|设定|设计|规则|流程|机制| (?:rules|design|overview|considerations))$/i.test(text);

const isSentenceLike = (text: string): boolean => !endsWithColon(text) && countWords(text) >= 7;

const isReply = (text: string): boolean => PLAIN_REPLY.test(text) || ANSWER_MARK.test(text);

/** A list may hold open questions among its rules, so there an answer must look like one. */
function isAnsweredBy(text: string, next: string, type: 'paragraph' | 'item'): boolean {
  if (text.length > LONGEST_CONTEXT || QUESTION_MARK.test(next)) return false;
  if (ANSWER_MARK.test(next)) return QUESTION.test(text) || QUESTION_MARK.test(text);
  if (!QUESTION.test(text) || QUESTION.test(next)) return false;
  return PLAIN_REPLY.test(next) || (type === 'paragraph' && sentencesOf(text).length === 1 && !endsWithColon(next));
}

const isOneSentence = (text: string): boolean => !endsWithColon(text) && sentencesOf(text).length === 1;

/** A few words that start with no subject of their own and end with no stop: "Patch the hull". */
function isBareItem(text: string): boolean {
  return /^\p{L}/u.test(text) && isName(text) && !endsWithColon(text);
}
