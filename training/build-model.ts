import type { ModelFile } from '../core/suggest/model/model';
import { PackedTable } from '../core/suggest/model/packed-table';
import { ASPECTS } from './aspects';
import { examplesOf } from './examples';
import { fit } from './fit';
import { readLexicon } from './read-lexicon';
import type { Sentence } from './read-sentences';

const STEP = 1 / 32;
/** A weight of fewer steps is left out, and a feature whose greatest weight has fewer than the second. */
const LEAST_WEIGHT = Number(process.env.LW ?? 2);
const LEAST_FEATURE = Number(process.env.LF ?? 5);

function packedRow(weights: Float64Array): number[] {
  const steps = [...weights].map((weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
  if (steps.every((each) => Math.abs(each) < LEAST_FEATURE)) return [];
  return steps.flatMap((each, aspect) => (Math.abs(each) < LEAST_WEIGHT ? [] : [aspect, each]));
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
