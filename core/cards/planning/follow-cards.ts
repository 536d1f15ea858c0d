import { type Block, blockText, type DesignDocument, type Source } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import { groupBy } from '../../group-by';
import type { Draft, Range } from '../draft';
import { joinDrafts } from '../join-drafts';
import { isGone } from '../passage';
import type { KeptEntry, RewordedEntry } from './import-plan';
import type { QuotedDraft } from './match-drafts';

export interface Version {
  readonly document: DesignDocument;
  readonly drafts: readonly QuotedDraft[];
}

export interface Followed {
  readonly entry: KeptEntry | RewordedEntry;
  /** The drafts of the new version that this card already accounts for. */
  readonly covers: readonly QuotedDraft[];
}

const textAt = (blocks: readonly Block[], index: number): string => (blocks[index] ? blockText(blocks[index]) : '');

/**
 * Finds where a card's passage went in the new version. It compares the two versions, never the card with the
 * document, so a card that someone reworded, split, joined or made by hand is followed like any other.
 */
export function cardFollower(
  before: Version,
  after: Version,
  matches: ReadonlyMap<QuotedDraft, QuotedDraft>,
): (card: Requirement) => Followed | undefined {
  const oldByBlock = groupBy(before.drafts, ({ block }) => block);
  const blocksByText = new Map(after.document.blocks.map((block, index) => [blockText(block), index]));
  const sourceAt = (block: number, range: Range): Source => ({ document: after.document.id, block, range });

  return (card) => {
    const { source } = card;
    if (!source || isGone(source)) return undefined;
    const oldText = textAt(before.document.blocks, source.block);
    const oldDrafts = overlapping(oldByBlock.get(source.block) ?? [], source.range);
    const covers = oldDrafts.flatMap((draft) => matches.get(draft) ?? []);
    const [was, now] = [joinDrafts(oldDrafts), joinDrafts(covers)];
    if (!was || !now) {
      const isInPlace = textAt(after.document.blocks, source.block) === oldText;
      const block = isInPlace ? source.block : blocksByText.get(oldText);
      if (block === undefined) return undefined;
      const draft = { text: card.text, section: card.section, block, range: source.range };
      return { covers, entry: { kind: 'kept', draft, change: { id: card.id, source: sourceAt(block, source.range) } } };
    }
    const newText = textAt(after.document.blocks, now.block);
    const passage = oldText.slice(...source.range);
    const offset = newText.slice(...now.range).indexOf(passage);
    const start = now.range[0] + offset;
    const wasEdited = card.text !== was.text;
    const isIntact = offset >= 0 && (wasEdited || was.text === now.text);
    const moved: Range = isIntact ? [start, start + passage.length] : now.range;
    const change = {
      id: card.id,
      source: sourceAt(now.block, newText === oldText && was.text === now.text ? source.range : moved),
      ...(card.section === was.section && { section: now.section ?? null }),
      ...(now.owner !== was.owner && { owner: now.owner ?? null }),
    };
    const draft: Draft = { ...now, className: now.className === was.className ? undefined : now.className };
    const isPart = isIntact && passage.length < was.range[1] - was.range[0];
    const isSame = was.text === now.text || card.text === now.text || isPart;
    return {
      covers,
      entry: isSame
        ? { kind: 'kept', change, draft }
        : { kind: 'reworded', change, draft, was: card.text, ticked: !wasEdited },
    };
  };
}

/** Uses binary search, because one paragraph may hold thousands of sentences. */
function overlapping(drafts: readonly QuotedDraft[], [start, end]: Range): QuotedDraft[] {
  const firstWhere = (holds: (range: Range) => boolean): number => {
    let [low, high] = [0, drafts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(drafts[middle]?.range ?? [0, 0])) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return drafts.slice(
    firstWhere((range) => range[1] > start),
    firstWhere((range) => range[0] >= end),
  );
}
