import { writeFileSync } from 'node:fs';
import type { ModelFile } from '../core/suggest/model/model';
import { PackedTable } from '../core/suggest/model/packed-table';
import { examplesOf } from './examples';
import { ASPECTS, fit } from './fit';
import { type LabelledSentence, readLexicon, readSentences } from './read-data';

const WEIGHT_STEP = 1 / 32;
/** A feature whose greatest weight has fewer steps is left out. */
const MIN_STEPS = 3;

function packedRow(weights: Float64Array): number[] {
  const steps = [...weights].map((weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  if (steps.every((each) => Math.abs(each) < MIN_STEPS)) return [];
  return steps.flatMap((each, aspect) => (each === 0 ? [] : [aspect, each]));
}

function buildModel(sentences: readonly LabelledSentence[]): ModelFile {
  const lexicon = readLexicon();
  const rows = [...fit(examplesOf(sentences, lexicon))].map(([key, weights]) => [key, packedRow(weights)] as const);
  return {
    concepts: lexicon.concepts,
    aspects: ASPECTS,
    step: WEIGHT_STEP,
    lexicon: PackedTable.pack(lexicon.book),
    weights: PackedTable.pack(new Map(rows.filter(([, row]) => row.length > 0))),
  };
}

const sentences = readSentences('sentences');
const json = `${JSON.stringify(buildModel(sentences))}\n`;
writeFileSync(new URL('../core/suggest/model/model.generated.json', import.meta.url), json);
console.log(`Trained on ${sentences.length} sentences. The model takes ${Math.round(json.length / 1000)} kB.`);

// Imported last, so that it loads the model that was just written.
await import('./evaluate');
