import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readProject } from '../formats/project/read-project';
import { PROJECT_EXTENSION } from '../schemas/project';
import { readLabelledDocuments } from './labelled-documents';
import { cardResultsOf, cardSummary, isRight } from './measure-cards';
import { classMistakes, classResultsOf, classSummary } from './measure-classes';
import { projectMistakes, projectResultsOf, projectSummary } from './measure-projects';

const { values, positionals } = parseArgs({
  options: { mistakes: { type: 'boolean' }, projects: { type: 'string' } },
  allowPositionals: true,
});
const documents = (await Promise.all(positionals.map(readLabelledDocuments))).flat();
if (documents.length === 0) throw new Error('Name a directory of labelled documents: see docs/guessing.md.');

function scoreGuesses(): void {
  const cards = documents.flatMap(cardResultsOf);
  console.log(`${documents.length} documents`);
  console.log(cardSummary(cards));
  const classes = documents.map(classResultsOf);
  console.log(classSummary(classes));
  if (!values.mistakes) return;
  for (const line of classes.flatMap(classMistakes)) console.log(line);
  for (const { document, isPlaced, answer, accept, section, text } of cards.filter((each) => !isRight(each))) {
    console.log(
      `${document}: ${isPlaced ? 'placed in ' : ''}${answer}, not ${accept.join(' or ')}: ${section} » ${text}`,
    );
  }
}

function scoreProjects(directory: string): void {
  const results = documents.flatMap((document) => {
    const path = join(directory, document.name + PROJECT_EXTENSION);
    return existsSync(path) ? [projectResultsOf(document, readProject(readFileSync(path), path).project)] : [];
  });
  if (results.length === 0) throw new Error(`${directory} has no project that is named after a labelled document.`);
  for (const each of results) console.log(projectSummary(each.document, [each]));
  console.log(projectSummary(`${results.length} of ${documents.length} documents`, results));
  if (values.mistakes) for (const line of results.flatMap(projectMistakes)) console.log(line);
}

if (values.projects === undefined) scoreGuesses();
else scoreProjects(values.projects);
