import { writeFileSync } from 'node:fs';
import { Model, type ModelFile } from '../core/suggest/model/model';
import { PackedTable } from '../core/suggest/model/packed-table';
import { ExampleMaker, type TrainingExample } from './examples';
import { ASPECTS, fit, GATE } from './fit';
import { contextExamplesOf, fitContext } from './fit-context';
import { readDocuments, readLexicon, readSentences } from './read-data';

const EPOCHS = 32;
/** The second stage learns from rougher models, each of which has not seen one share of the documents. */
const FOLDS = 3;
const EPOCHS_OF_FOLD = 8;

const WEIGHT_STEP = 1 / 32;
/** A feature whose greatest weight has fewer steps is left out. */
const MIN_STEPS = 3;

function packedRow(weights: Float32Array): number[] {
  const steps = [...weights].map((weight) => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))));
  if (steps.every((each) => Math.abs(each) < MIN_STEPS)) return [];
  return steps.flatMap((each, aspect) => (each === 0 ? [] : [aspect, each]));
}

const lexicon = readLexicon();
const maker = new ExampleMaker(lexicon);
const sentences = readSentences('sentences').map((each) => maker.ofSentence(each));
const documents = readDocuments().map((cards) => ({ cards, examples: cards.map((each) => maker.ofCard(each)) }));

function buildModel(cards: readonly TrainingExample[], epochs: number): ModelFile {
  const weights = fit([...sentences, ...cards], maker.features, epochs);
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

const outOfFold = Array.from({ length: FOLDS }, (_, fold) => {
  const seen = documents.flatMap(({ examples }, at) => (at % FOLDS === fold ? [] : examples));
  const model = new Model(buildModel(seen, EPOCHS_OF_FOLD));
  return documents.flatMap(({ cards }, at) => (at % FOLDS === fold ? contextExamplesOf(cards, model) : []));
});
const cards = documents.flatMap(({ examples }) => examples);
const json = `${JSON.stringify({ context: fitContext(outOfFold.flat()), ...buildModel(cards, EPOCHS) })}\n`;
writeFileSync(new URL('../core/suggest/model/model.generated.json', import.meta.url), json);
console.log(
  `Trained on ${sentences.length} sentences and ${cards.length} cards of ${documents.length} documents. The model takes ${Math.round(json.length / 1000)} kB.`,
);

// Imported last, so that it loads the model that was just written.
await import('./evaluate');
