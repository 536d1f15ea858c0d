import { writeFileSync } from 'node:fs';
import { buildModel } from './build-model';
import { ExampleMaker } from './examples';
import { fit } from './fit';
import { readDocuments, readLexicon, readSentences } from './read-data';

const EPOCHS = 24;

const lexicon = readLexicon();
const maker = new ExampleMaker(lexicon);
const sentences = readSentences('sentences').map((each) => maker.ofSentence(each));
const cards = readDocuments().flatMap((document) => document.map((each) => maker.ofCard(each)));
const json = `${JSON.stringify(buildModel(fit([...sentences, ...cards], maker.features, EPOCHS), lexicon))}\n`;
writeFileSync(new URL('../core/suggest/model/model.generated.json', import.meta.url), json);
console.log(
  `Trained on ${sentences.length} sentences and ${cards.length} cards. The model takes ${Math.round(json.length / 1000)} kB.`,
);

// Imported last, so that it loads the model that was just written.
await import('./evaluate');
