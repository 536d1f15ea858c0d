import { dequal } from 'dequal';
import { blockText, type DesignDocument, type DocumentBlock } from '../../../schemas/outline';
import { groupBy } from '../../collections';
import { sentencesOf } from '../../document/sentences';
import type { Outline } from '../draft';

/** A document to import. */
export interface IncomingDocument extends Outline {
  /** The id of the stored document that it is a version of, or `null` for none. If absent, Septet works it out. */
  readonly versionOf?: string | null;
  /** All pasted text gets the same name, so the name cannot identify an earlier version. */
  readonly isPasted?: boolean;
}

export function withoutCopies<Each extends IncomingDocument>(incoming: readonly Each[]): Each[] {
  return incoming.filter((each, at) => incoming.findIndex(({ blocks }) => dequal(blocks, each.blocks)) === at);
}

/** The share of sentences that two documents with different names must have in common to count as versions. */
const MIN_SHARED_SENTENCES = 0.5;

function sentencesIn(blocks: readonly DocumentBlock[]): Set<string> {
  const body = blocks.filter((block) => block.type !== 'heading' && !(block.type === 'row' && block.header));
  return new Set(body.map(blockText).flatMap((text) => sentencesOf(text).map((range) => text.slice(...range))));
}

/** "GDD v2 (final).docx" and "GDD_2025-03-01.md" are both "gdd". */
function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\.\w+$/, '')
    .replace(/(?<![a-z])(?:v|rev|final|draft|copy|new|old)(?![a-z])|副本|最终版?|[^\p{L}]/gu, '');
}

/** The stored document that this one is a version of: the one with the same name, or else the most similar. */
export function earlierVersionOf(
  outline: IncomingDocument,
  stored: readonly DesignDocument[],
): DesignDocument | undefined {
  if (stored.length === 0) return undefined;
  const sentences = sentencesIn(outline.blocks);
  const scored = stored.map((document) => {
    const theirs = sentencesIn(document.blocks);
    const shared = [...theirs].filter((each) => sentences.has(each)).length;
    const share = (2 * shared) / (theirs.size + sentences.size || 1);
    if (outline.isPasted) return { document, score: share };
    const hasSimilarName = stemOf(document.name) === stemOf(outline.name);
    return { document, score: document.name === outline.name ? 1 + share : share * (hasSimilarName ? 2 : 1) };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best && best.score >= MIN_SHARED_SENTENCES ? best.document : undefined;
}

/** Copies the column roles that a person chose for a table to the same table in the new version. */
export function withChosenColumns(
  blocks: readonly DocumentBlock[],
  earlier: DesignDocument | undefined,
): DocumentBlock[] {
  const headers = earlier?.blocks.filter((block) => block.type === 'row' && block.header) ?? [];
  const waiting = groupBy(headers.reverse(), blockText);
  return blocks.map((block) => {
    if (block.type !== 'row' || !block.header) return block;
    const same = waiting.get(blockText(block))?.pop();
    return same?.type === 'row' && same.columns && !block.columns ? { ...block, columns: same.columns } : block;
  });
}
