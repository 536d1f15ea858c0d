import type { ModelFile } from '../core/suggest/model/model';
import { PackedTable } from '../core/suggest/model/packed-table';
import type { Lexicon } from './read-data';
import { ASPECTS, GATE } from './fit';

const WEIGHT_STEP = 1 / 32;
/** A feature whose greatest weight has fewer steps is left out. */
const MIN_STEPS = 3;

function packedRow(weights: Float32Array): number[] {
  const steps = [...weights].map((weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  if (steps.every((each) => Math.abs(each) < MIN_STEPS)) return [];
  return steps.flatMap((each, aspect) => (each === 0 ? [] : [aspect, each]));
}

export function buildModel(weights: ReadonlyMap<number, Float32Array>, lexicon: Lexicon): ModelFile {
  const rows = [...weights].map(([key, row]) => [key, packedRow(row)] as const);
  return {
    concepts: lexicon.concepts,
    aspects: ASPECTS,
    gate: GATE,
    step: WEIGHT_STEP,
    lexicon: PackedTable.pack(lexicon.book),
    weights: PackedTable.pack(new Map(rows.filter(([, row]) => row.length > 0))),
  };
}
