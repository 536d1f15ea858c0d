import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { dutiesOf } from '../../core/analysis/duties-of';
import { staged } from './staged';

/** Model-labelled placements, some of them from public bug reports. */
const CASES = readFileSync(new URL('fixtures/placements.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(CASES)('$text, in $placedIn', ({ text, needs, game, mode, placedIn, best, finding, duties }) => {
  const project = staged([{ text, needs, placedIn }], { ...game, mode });
  const { cards, findings } = analyse(project);

  expect(cards.get('R-1')).toMatchObject({ answer: { best }, sure: true, unchecked: undefined });
  if (finding) expect(findings).toContainEqual(expect.objectContaining(finding));
  else expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  expect(dutiesOf(project, 'R-1').map(({ id }) => id)).toEqual(expect.arrayContaining(duties));
});
