import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { contractOf } from '../../../core/contract/contract';
import type { ContractPart } from '../../../core/contract/part';
import { type Translator, translators } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { readProject } from '../../project/read-project';
import { reportOf, sheetOf, type TableName } from './contract-reports';
import { writeCsv } from './write-csv';
import { MAX_DESCRIPTION_LENGTH, writeJira } from './write-jira';
import { writeMarkdown } from './write-markdown';

const file = 'examples/last-lantern.septet.json';
const { project: lantern } = readProject(readFileSync(file), file);

function ticketsIn(project: Project, table: TableName, part?: ContractPart, t: Translator = translators.en) {
  const csv = writeCsv(sheetOf(contractOf(project, part), table, t));
  const [headers = [], ...rows] = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true }).data;
  return rows.map((row) => {
    const all = (name: string) => row.filter((cell, index) => headers[index] === name && cell !== '');
    const [id, summary, assignee, description] = ['Issue ID', 'Summary', 'Assignee', 'Description'].map((name) =>
      all(name).join(),
    );
    return {
      id: Number(id),
      summary,
      assignee,
      description,
      labels: all('Labels'),
      after: all('Blocked By').map(Number),
    };
  });
}

test('a class’s ticket has its cards, RPCs and duties, its assignee and what must be built first', () => {
  const tickets = ticketsIn(lantern, 'tickets');
  const keeper = tickets.find(({ summary }) => summary === 'Build AKeeper: A player’s body.');
  expect(tickets).toHaveLength(lantern.classes.length);
  expect(keeper).toMatchObject({ assignee: 'Combat team', labels: expect.arrayContaining(['combat']) });
  expect(keeper?.description).toMatch(
    /h3\. Acceptance criteria\n.*\* R-87 With no health.*\{\{void GoDown\(\)\}\} · Server.*\n\* R-88 .*ServerRefill.*h3\. What the programmer must do\n.*HasAuthority/s,
  );
  expect(keeper?.after.map((id) => tickets[id - 1]?.summary)).toContainEqual(expect.stringMatching(/^Build AFighter/));
});

test.each(['tickets', 'feature-tickets'] as const)(
  'the %s leave out no card, and each waits only for earlier ones',
  (table) => {
    const tickets = ticketsIn(lantern, table);
    const listed = new Set(tickets.flatMap(({ description }) => description?.match(/(?<=^\* )R-\d+/gm) ?? []));
    const wanted = [...lantern.requirements.values()].filter(({ skip }) => !skip);
    expect(wanted.filter(({ id }) => !listed.has(id))).toEqual([]);
    expect(tickets.flatMap(({ after }) => after).length).toBeGreaterThan(5);
    expect(tickets.filter(({ id, after }) => after.some((each) => each >= id))).toEqual([]);
    expect(tickets.flatMap(({ labels }) => labels)).toContain('match-flow');
  },
);

test('classes that need each other are built together, and unplaced cards get a ticket of their own', () => {
  const project = projectWith([{ placedIn: 'record' }, { placedIn: 'character' }, { text: 'Later' }], {
    links: [
      { from: 'R-1', to: 'R-2', kind: 'calls' },
      { from: 'R-2', to: 'R-1', kind: 'calls' },
    ],
  });
  const markdown = writeMarkdown(reportOf(contractOf(project), 'tickets', translators.en));
  expect(markdown).toMatch(/Build together with: `AArenaPlayerState`.*Build first: `AArenaCharacter`/s);
  expect(markdown).toMatch(/## 10\. Choose a class for 1 unplaced requirement\n.*- \[ \] \*\*R-3\*\* Later/s);
});

test.each(['tickets', 'feature-tickets'] as const)(
  'of three assignees whose %s form a circle, one can start',
  (table) => {
    const names = ['Gate', 'Lever', 'Bell'];
    const project = projectWith(
      names.map((name) => ({ placedIn: name, tags: [name] })),
      {
        classes: names.map((name) => ({ id: name, base: 'Actor', name: `A${name}`, owner: name })),
        links: [1, 2, 3].map((number) => ({ from: `R-${number}`, to: `R-${(number % 3) + 1}`, kind: 'calls' })),
      },
    );
    const needsIn = (part?: ContractPart) =>
      ticketsIn(project, table, part).map(({ description }) => description?.match(/Build (?:first|together).*/)?.[0]);
    const whole = needsIn();
    expect(whole.map((each) => each?.replace(/\{\{A|\}\}/g, ''))).toEqual([
      'Build together with: Gate',
      'Build first: Bell',
      'Build first: Lever',
    ]);
    expect(names.toReversed().flatMap((key) => needsIn({ by: 'owner', key }))).toEqual(whole);
  },
);

test('an assignee’s tickets name what they wait for elsewhere, and link only to each other', () => {
  const tickets = ticketsIn(lantern, 'tickets', { by: 'owner', key: 'Enemy team' });
  expect(tickets.find(({ summary }) => summary?.includes('ADrowned:'))?.description).toContain(
    'Build first: {{AFighter}}',
  );
  expect(Math.max(...tickets.flatMap(({ after }) => after))).toBeLessThanOrEqual(tickets.length);
});

test('a ticket in Chinese keeps Jira’s headers, and a long one keeps to Jira’s limits', () => {
  const cards = Array.from({ length: 200 }, () => ({ text: '很长的需求'.repeat(60), placedIn: 'gate' }));
  const classes = [{ id: 'gate', base: 'Actor', name: 'AGate', purpose: '挡住\n敌人'.repeat(200) } as const];
  const [gate] = ticketsIn(projectWith(cards, { classes }), 'tickets', undefined, translators.zh);
  expect(gate?.summary).toMatch(/^实现 AGate：.{1,240}…$/);
  expect(gate?.description?.length).toBeLessThanOrEqual(MAX_DESCRIPTION_LENGTH);
  expect(gate?.description).toMatch(/请查看契约。$/);
});

test('Jira is given no emoticon, even one that two spans spell together', () => {
  const written = (...line: string[]) => writeJira([{ type: 'paragraph', line }], '');
  expect(written('Taunt :D or :p in AGate::Destroy')).toBe('Taunt &#58;D or &#58;p in AGate::Destroy');
  expect(written('Asks (', 'y', ') or (', 'why:', ')')).toBe('Asks \\(y) or (why:\\)');
});
