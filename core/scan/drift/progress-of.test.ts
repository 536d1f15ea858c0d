import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../../formats/project/read-project';
import { skeletonOf } from '../../../formats/write/cpp/skeleton-of';
import { translators } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { sampleProject } from '../../../tests/samples/sample-project';
import { headerOf, scanOf } from '../../../tests/samples/scan-of';
import { checkCode } from './check-code';
import { progressOf } from './progress-of';

async function progressAfter(project: Project, edit = (text: string) => text, contract = project) {
  const files = skeletonOf(project, translators.en).map(({ name, contents }) => [name, edit(String(contents))]);
  return progressOf(checkCode(contract, await scanOf(Object.fromEntries(files))));
}

const examples = readdirSync('examples')
  .filter((name) => name.endsWith('.septet.json'))
  .map((name) => [name, readProject(readFileSync(`examples/${name}`), name).project] as const);

test.each([...examples, ['a sample', sampleProject(300)] as const])(
  'the untouched skeleton of %s is all stubs',
  async (_, project) => {
    const { total, classes } = await progressAfter(project);
    expect(total).toMatchObject({ built: 0, drifted: 0, 'not-started': 0 });
    expect(total.stub).toBeGreaterThan(10);
    expect([...classes].filter(([, { state }]) => state !== 'stub' && state !== 'unchecked')).toEqual([]);
  },
);

const RULE: Needs = { kind: 'rule', about: 'world', seenBy: 'server', lasts: 'match' };
const VALUE: Needs = { kind: 'data', about: 'world', seenBy: 'everyone', lasts: 'match' };
const classes = [{ id: 'gate', base: 'Actor', name: 'AGate', owner: 'Level team' } as const];
const cards = [
  { symbol: 'Planks', type: 'int32', needs: VALUE },
  { symbol: 'Nails', type: 'int32', needs: VALUE },
  { symbol: 'Breach', needs: RULE },
  { symbol: 'CanMend', type: 'bool', needs: RULE, owner: 'Intern' },
  { text: 'Arrows pass through the gate when it has been damaged.', needs: RULE },
].map((card) => ({ ...card, placedIn: 'gate' }));
const gate = projectWith(cards, { classes });
const writing = (bodies: Record<string, string>) => (text: string) =>
  text.replace(/\/\* TODO (R-\d):.*/g, (todo, id) => bodies[id] ?? todo);

test('a function is built once it has a statement of its own, and a value once such code uses it', async () => {
  const progress = await progressAfter(gate, writing({ 'R-3': 'SetPlanks(0);', 'R-4': '// Soon.' }));
  expect([...progress.cards.values()]).toEqual(['built', 'stub', 'built', 'stub', 'unchecked']);
  expect(progress.classes.get('gate')?.state).toBe('partly-built');
  expect(progress.assignees.get('Level team')).toMatchObject({ built: 2, stub: 1, unchecked: 1 });
  expect(progress.assignees.get('Intern')).toMatchObject({ built: 0, stub: 1 });
  expect(progress.stubs.map(({ definition, card }) => [definition.name, card?.id])).toEqual([['CanMend', 'R-4']]);
});

test('a class is built once all its functions are, with the values that only Blueprints may use', async () => {
  const progress = await progressAfter(gate, writing({ 'R-3': 'Destroy();', 'R-4': 'return true;' }));
  expect(progress.classes.get('gate')).toMatchObject({ state: 'built', counts: { built: 4, stub: 0 } });
});

test('what the code lacks is not started, and what it has otherwise has drifted', async () => {
  const later = projectWith([...cards, { symbol: 'Mend', needs: RULE, placedIn: 'gate' }, { placedIn: 'moat' }], {
    classes: [...classes, { id: 'moat', base: 'Actor', name: 'AMoat' }],
  });
  const edit = (text: string) => text.replace('int32 Planks', 'float Planks').replaceAll('Breach', 'Smash');
  const { cards: states, classes: byClass } = await progressAfter(gate, edit, later);
  expect([...states.values()]).toEqual(['drifted', 'stub', 'drifted', 'stub', 'stub', 'not-started', 'not-started']);
  expect([...byClass.values()].map(({ state }) => state)).toEqual(['drifted', 'not-started']);
});

test.each([
  ['if (!HasAuthority()) return;', 'stub'],
  ['Super::Breach();', 'stub'],
  ['/* Open(); */ // Close();\n', 'stub'],
  ['return;', 'stub'],
  ['return {};', 'stub'],
  ['return Super::Breach(Force, Side);', 'stub'],
  ['Super::Breach(Force * 2);', 'built'],
  ['return Planks > 0;', 'built'],
  ['if (!HasAuthority()) { Creak(); if (IsOpen()) return; }', 'built'],
  ['if (!HasAuthority()) { ServerBreach(); return; }', 'built'],
  ['if (!IsOpen()) return;', 'built'],
  ['Super::Destroyed();', 'built'],
])('a body of “%s” is %s', async (body, state) => {
  const scan = await scanOf({ 'Gate.h': headerOf('AGate', 'AActor', `int32 Planks; void Breach() { ${body} }`) });
  expect(progressOf(checkCode(gate, scan)).cards.get('R-3')).toBe(state);
});
