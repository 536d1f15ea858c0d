import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { guessNeeds } from '../core/suggest/guess-needs';
import { caseOf, type EvaluationCase, resultOf, summary } from './measure';
import { placementsOf, warningSummary } from './measure-warnings';
import { readSentences } from './read-data';

const caseSchema = z.object({
  text: z.string(),
  section: z
    .string()
    .nullish()
    .transform((section) => section ?? undefined),
  accept: z.array(z.string()),
});

function casesIn(path: string): EvaluationCase[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => caseSchema.parse(JSON.parse(line)));
}

const { values, positionals } = parseArgs({
  options: { mistakes: { type: 'boolean' }, 'held-out': { type: 'boolean' } },
  allowPositionals: true,
});
const folder = values['held-out'] ? 'held-out' : 'validation';
const cases = positionals.length > 0 ? positionals.flatMap(casesIn) : readSentences(folder).map(caseOf);
const results = cases.map((each) => resultOf(each, guessNeeds(each.text, each.section)));
const placements = cases.flatMap((each) => placementsOf(each, guessNeeds(each.text, each.section)));
console.log(summary(results));
console.log(warningSummary(placements));
if (values.mistakes) {
  for (const { right, sure, answer, accept, text } of results) {
    if (!right) console.log(`${sure ? 'sure  ' : 'unsure'} ${answer}, not ${accept[0]}: ${text}`);
  }
  for (const { isRight, result, base, text } of placements) {
    if (result !== (isRight ? 'silent' : 'warned'))
      console.log(`${result}, ${isRight ? 'rightly' : 'wrongly'} in ${base}: ${text}`);
  }
}
