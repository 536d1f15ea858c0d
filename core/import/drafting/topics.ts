import { groupByEach } from '../../collections';
import { countWords, isName, runInLabelOf, withLabels } from '../../document/prose';
import { LONGEST_TITLE } from '../../document/sections';
import type { Draft } from '../draft';
import { type ParentLine, PLAIN_REPLY, type ProsePart, REFERS_AHEAD } from './prose-drafts';

const MOST_WORDS_IN_TOPIC = 8;
/** "Zombie › Health: 100" reads as one name, and is worth its room on the card. */
const MOST_WORDS_IN_SHORT_PATH = 4;

/**
 * Shares out the labels over each part. The nearest one stays in the text, with every condition and question. The outer
 * topics extend the section, for all the cards under them, so that those cards stay together.
 */
export function labelSharer(
  parts: readonly ProsePart[],
): (part: ProsePart, heading: string | undefined) => Pick<Draft, 'text' | 'section'> {
  const topics = new Set([...parts.flatMap(outerTopicsOf), ...introductionsOf(parts)]);
  return ({ wording, context, parents }, heading) => {
    const last = context.at(-1);
    const isNeeded = (line: ParentLine): boolean =>
      line === last &&
      !runInLabelOf(wording) &&
      (isName(wording, MOST_WORDS_IN_SHORT_PATH) || PLAIN_REPLY.test(wording));
    const labels = context.filter((line) => !topics.has(line) || isNeeded(line)).map(({ text }) => text);
    const path = [heading, ...parents.filter((line) => topics.has(line)).map(({ text }) => text)];
    return { text: withLabels(labels, wording), section: path.filter(Boolean).join(' › ') || undefined };
  };
}

/** A question, or a line such as "The shop has the following tabs", heads many cards and would only crowd each. */
function introductionsOf(parts: readonly ProsePart[]): ParentLine[] {
  const introduces = ({ kind, text }: ParentLine): boolean =>
    text.length <= LONGEST_TITLE && (kind === 'question' || (kind === 'topic' && REFERS_AHEAD.test(text)));
  const partsByLine = groupByEach(parts, ({ context }) => context.filter(introduces));
  return [...partsByLine].flatMap(([line, { length }]) => (length > 2 ? [line] : []));
}

function outerTopicsOf({ wording, context }: ProsePart): ParentLine[] {
  const own = runInLabelOf(wording);
  const isShort = context.length === 1 && countWords(`${context[0]?.text} ${own}`) <= MOST_WORDS_IN_SHORT_PATH;
  return (own && !isShort ? context : context.slice(0, -1)).filter(
    ({ kind, text }) => kind === 'topic' && countWords(text) <= MOST_WORDS_IN_TOPIC,
  );
}
