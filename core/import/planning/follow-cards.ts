import type { Range } from '../../../schemas/outline';
import { type BlockRange, blockText, type DesignDocument, type RequirementSource } from '../../../schemas/outline';
import type { Requirement } from '../../../schemas/requirement';
import { firstWhere, groupBy } from '../../collections';
import { cardTextOf } from '../../document/sentences';
import { type Draft, joinDrafts, type PassagePlace, rangesOf, sourceOf } from '../draft';
import { isGone } from '../passage';
import type { KeptEntry, RewordedEntry } from './import-plan';
import type { QuotedDraft } from './match-drafts';

export interface DocumentVersion {
  readonly document: DesignDocument;
  readonly drafts: readonly QuotedDraft[];
}

export interface FollowedCard {
  readonly entry: KeptEntry | RewordedEntry;
  /** The drafts of the new version that this card already accounts for. */
  readonly covers: readonly QuotedDraft[];
}

const LABEL_REACH = 50;

const textAt = ({ document: { blocks } }: DocumentVersion, index: number): string =>
  blocks[index] ? blockText(blocks[index]) : '';

const lengthOf = (parts: readonly BlockRange[]): number =>
  parts.reduce((sum, { range: [start, end] }) => sum + end - start, 0);

/**
 * Finds where a card's passage went in the new version. It compares the two versions, never the card with the
 * document, so a card that someone reworded, split, joined or made by hand is followed like any other.
 */
export function cardFollower(
  before: DocumentVersion,
  after: DocumentVersion,
  matches: ReadonlyMap<QuotedDraft, QuotedDraft>,
): (card: Requirement) => FollowedCard | undefined {
  const oldByBlock = groupBy(before.drafts, ({ block }) => block);
  const oldIndexes = new Map(before.drafts.map((draft, index) => [draft, index]));
  const blocksByText = new Map(after.document.blocks.map((block, index) => [blockText(block), index]));
  const draftsIn = ({ block, range }: BlockRange): QuotedDraft[] => overlapping(oldByBlock.get(block) ?? [], range);
  const matchesOf = (drafts: readonly QuotedDraft[]): QuotedDraft[] =>
    drafts.flatMap((draft) => matches.get(draft) ?? []);
  const sourceAt = (place: PassagePlace): RequirementSource => sourceOf(after.document.id, place);

  /** Release 0.1.0 kept only the first block of a card that was joined from several, but its text tells the rest. */
  const partsOf = ({ text }: Requirement, source: RequirementSource): BlockRange[] => {
    const own = draftsIn(source);
    let joined = joinDrafts(own);
    const last = own.at(-1);
    if (source.more || !last || joined?.text === text) return rangesOf(source);
    for (let index = (oldIndexes.get(last) ?? 0) + 1; joined && text.startsWith(joined.text); index++) {
      if (joined.text === text) return rangesOf(joined);
      const next = before.drafts[index];
      joined = next && joinDrafts([joined, next]);
    }
    return rangesOf(source);
  };

  /** Where a part of a passage stands in the new version, if it is there word for word. */
  const findIntact = (part: BlockRange): BlockRange[] => {
    const oldText = textAt(before, part.block);
    const now = joinDrafts(matchesOf(draftsIn(part)));
    if (!now) {
      const block = textAt(after, part.block) === oldText ? part.block : blocksByText.get(oldText);
      return block === undefined ? [] : [{ block, range: part.range }];
    }
    const newText = textAt(after, now.block);
    if (newText === oldText) return [{ block: now.block, range: part.range }];
    const words = oldText.slice(...part.range);
    const offset = newText.slice(...now.range).indexOf(words);
    const start = now.range[0] + offset;
    return offset < 0 ? [] : [{ block: now.block, range: [start, start + words.length] }];
  };

  /** An earlier release may have put other labels before the same passage. Nobody has reworded such a card. */
  const quotesPassage = ({ text }: Requirement, { block, range }: BlockRange): boolean => {
    const wording = cardTextOf(textAt(before, block), range);
    if (!text.endsWith(wording)) return false;
    const above = before.document.blocks.slice(Math.max(0, block - LABEL_REACH), block + 1).map(blockText);
    const labels = text.slice(0, -wording.length).split(/: |：| › /);
    return labels.every((label) => above.some((line) => line.includes(label.trim())));
  };

  return (card) => {
    const { id, source } = card;
    if (!source || isGone(source)) return undefined;
    const parts = partsOf(card, source);
    const oldDrafts = parts.flatMap(draftsIn);
    const covers = matchesOf(oldDrafts);
    const [was, now] = [joinDrafts(oldDrafts), joinDrafts(covers)];
    const [first, ...more] = parts.flatMap(findIntact);
    const intact = first && { ...first, more };
    if (!was || !now) {
      if (!intact) return undefined;
      const draft = { text: card.text, section: card.section, ...intact };
      return { covers, entry: { kind: 'kept', draft, change: { id, source: sourceAt(intact) } } };
    }
    const wasEdited = card.text !== was.text;
    const isInItsSection =
      card.section === was.section || (now.section !== was.section && !!was.section?.startsWith(`${card.section} › `));
    const isIntact = intact && more.length === parts.length - 1 && (wasEdited || was.text === now.text);
    const change = {
      id,
      source: sourceAt(isIntact ? intact : now),
      ...(isInItsSection && { section: now.section ?? null }),
      ...(now.owner !== was.owner && { owner: now.owner ?? null }),
    };
    const draft: Draft = { ...now, className: now.className === was.className ? undefined : now.className };
    const isPart = isIntact && lengthOf(parts) < lengthOf(rangesOf(was));
    const isSame = was.text === now.text || card.text === now.text || isPart;
    return {
      covers,
      entry: isSame
        ? { kind: 'kept', change, draft }
        : {
            kind: 'reworded',
            card,
            change,
            draft,
            unpaired: now,
            ticked: !wasEdited || (lengthOf(parts) === lengthOf(rangesOf(was)) && quotesPassage(card, source)),
          },
    };
  };
}

/** Uses binary search, because one paragraph may hold thousands of sentences. */
function overlapping(drafts: readonly QuotedDraft[], [start, end]: Range): QuotedDraft[] {
  return drafts.slice(
    firstWhere(drafts, ({ range }) => range[1] > start),
    firstWhere(drafts, ({ range }) => range[0] >= end),
  );
}
