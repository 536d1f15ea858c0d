import { expect, test } from 'vitest';
import { contractOf } from '../../../core/contract/contract';
import { translators } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { reportOf } from './contract-reports';
import { writeMarkdown } from './write-markdown';

const contractText = (project: Project): string =>
  writeMarkdown(reportOf(contractOf(project), 'contract', translators.en));

test('a value that a person set is shown on a card with no member, and on a detail', () => {
  const text = contractText(
    projectWith([
      { text: 'The match ends when the gate has fallen.', value: '77 s', placedIn: 'mode' },
      { text: 'The results follow after a pause.', value: '9 s', partOf: 'R-1' },
    ]),
  );
  expect(text).toContain('Responsibility<br>**77 s**');
  expect(text).toContain('after a pause. **9 s**');
});

test('a table’s rows keep the values of a column whose name had to be corrected', () => {
  const rows = [{ name: 'Brute', values: { 'hit points': '70' } }];
  const project = projectWith([{ symbol: 'hit points', type: 'int32', placedIn: 'stats' }], {
    classes: [{ id: 'stats', base: 'DataTable', name: 'FStats', rows }],
  });
  expect(contractText(project)).toContain('| Row | HitPoints |\n| --- | --- |\n| Brute | 70 |');
});

test('a purpose with no full stop does not run into the facts after it', () => {
  const project = projectWith([], {
    classes: [{ id: 'gate', base: 'Actor', name: 'AGate', purpose: 'Keeps them out' }],
  });
  expect(contractText(project)).toContain('Keeps them out · Every machine');
});
