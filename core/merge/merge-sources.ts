import { dequal } from 'dequal';
import type { Side } from '../../schemas/conflict';
import type { DesignDocument, Source } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { byId } from '../by-id';
import { byKey } from '../compare/list-keys';
import { mapVersions, otherSide, type Versions } from './versions';

/**
 * Finds each merged card's source. A source has a block index, which is valid only in its own side's document,
 * so it is taken from one side and mapped to the same block of the merged document.
 */
export function sourceMerger(
  projects: Versions<Project>,
  documents: readonly DesignDocument[],
): (card: Requirement) => Source | undefined {
  const moves = mapVersions(projects, (project) => blockMoves(project.documents, documents));
  return (card) => {
    const cards = mapVersions(projects, ({ requirements }) => requirements.get(card.id));
    let side = sideOfSource(card, cards);
    const other = cards[otherSide(side)]?.source;
    // A side that removed a document cleared its sources, and the merge may have kept that document.
    if (!cards[side]?.source && other && !moves[side].has(other.document)) side = otherSide(side);
    const source = moved(cards[side]?.source, moves[side]);
    if (!source || source.block >= 0) return source;
    // A passage that was reworded in place keeps its index, but only one side has its block.
    const reworded = moved(cards[otherSide(side)]?.source, moves[otherSide(side)]);
    return reworded && reworded.block >= 0 ? reworded : { ...source, block: 0, range: [0, 0] };
  };
}

/** An empty range means that the passage is gone, so its block index is left alone. */
function moved(source: Source | undefined, moves: ReadonlyMap<string, readonly number[]>): Source | undefined {
  const blocks = source && moves.get(source.document);
  if (!source || !blocks) return undefined;
  return source.range[1] === 0 ? source : { ...source, block: blocks[source.block] ?? source.block };
}

function sideOfSource({ text }: Requirement, { base, ours, theirs }: Versions<Requirement | undefined>): Side {
  if (!ours || !theirs) return ours ? 'ours' : 'theirs';
  if (dequal(base?.source, theirs.source)) return 'ours';
  if (dequal(base?.source, ours.source)) return 'theirs';
  return text === ours.text ? 'ours' : 'theirs';
}

/** For each document id, lists the index of each block in the merged document, or -1 if it is not there. */
function blockMoves(from: readonly DesignDocument[], to: readonly DesignDocument[]): Map<string, number[]> {
  const keysOf = ({ blocks }: DesignDocument): string[] => [...byKey(blocks, '/documents[]/blocks').keys()];
  const merged = byId(to);
  const moves = new Map<string, number[]>();
  for (const document of from) {
    const target = merged.get(document.id);
    if (!target) continue;
    const indexes = new Map(keysOf(target).map((key, index) => [key, index]));
    moves.set(
      document.id,
      keysOf(document).map((key) => indexes.get(key) ?? -1),
    );
  }
  return moves;
}
