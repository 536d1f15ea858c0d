import type { ModelFile } from '../core/suggest/model/model';
import { PackedTable } from '../core/suggest/model/packed-table';
import { ASPECTS } from './aspects';
import { examplesOf } from './examples';
import { fit } from './fit';
import { readLexicon } from './read-lexicon';
import type { Sentence } from './read-sentences';

const STEP = 1 / 32;
/** A feature whose greatest weight has fewer steps is left out. */
const FAINT = 3;

function packedRow(weights: Float64Array): number[] {
  const steps = [...weights].map((weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
  if (steps.every((each) => Math.abs(each) < FAINT)) return [];
  return steps.flatMap((each, aspect) => (each === 0 ? [] : [aspect, each]));
}

export function buildModel(sentences: readonly Sentence[]): ModelFile {
  const lexicon = readLexicon();
  const rows = [...fit(examplesOf(sentences, lexicon))].map(([key, weights]) => [key, packedRow(weights)] as const);
  return {
    concepts: lexicon.concepts,
    aspects: ASPECTS,
    step: STEP,
    lexicon: PackedTable.pack(lexicon.book),
    weights: PackedTable.pack(new Map(rows.filter(([, row]) => row.length > 0))),
  };
}
