import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { guessNeeds } from '../core/suggest/guess-needs';
import { caseOf, type EvaluationCase, resultOf, summary } from './measure';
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

const { values, positionals } = parseArgs({ options: { mistakes: { type: 'boolean' } }, allowPositionals: true });
const cases = positionals.length > 0 ? positionals.flatMap(casesIn) : readSentences('validation').map(caseOf);
const results = cases.map((each) => resultOf(each, guessNeeds(each.text, each.section)));
console.log(summary(results));
for (const { right, sure, answer, accept, text } of values.mistakes ? results : []) {
  if (!right) console.log(`${sure ? 'sure  ' : 'unsure'} ${answer}, not ${accept[0]}: ${text}`);
}
