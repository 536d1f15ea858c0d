import { parseArgs } from 'node:util';
import { readLabelledDocuments } from './labelled-documents';
import { cardResultsOf, cardSummary, isRight } from './measure-cards';
import { classMistakes, classResultsOf, classSummary } from './measure-classes';

const { values, positionals } = parseArgs({ options: { mistakes: { type: 'boolean' } }, allowPositionals: true });
const documents = (await Promise.all(positionals.map(readLabelledDocuments))).flat();
if (documents.length === 0) throw new Error('Name a directory of labelled documents: see docs/guessing.md.');

const cards = documents.flatMap(cardResultsOf);
console.log(`${documents.length} documents`);
console.log(cardSummary(cards));
const classes = documents.map(classResultsOf);
console.log(classSummary(classes));
if (values.mistakes) {
  for (const line of classes.flatMap(classMistakes)) console.log(line);
  for (const { document, isPlaced, answer, accept, section, text } of cards.filter((each) => !isRight(each))) {
    console.log(
      `${document}: ${isPlaced ? 'placed in ' : ''}${answer}, not ${accept.join(' or ')}: ${section} » ${text}`,
    );
  }
}
