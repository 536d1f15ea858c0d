import { guessNeeds } from '../core/suggest/guess-needs';
import { caseOf, resultOf, summary } from './measure';
import { readSentences } from './read-sentences';

const results = readSentences('validation').map((each) => resultOf(caseOf(each), guessNeeds(each.text, each.section)));
console.log(summary(results));
if (process.argv.includes('--mistakes')) {
  for (const { right, sure, answer, accept, text } of results) {
    if (!right) console.log(`${sure ? 'sure  ' : 'unsure'} ${answer}, not ${accept[0]}: ${text}`);
  }
}
