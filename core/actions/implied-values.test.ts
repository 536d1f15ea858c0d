import { expect, it } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { applyEdits } from '../edits/apply-edits';
import { addImpliedValues } from './implied-values';

it("a body's value goes to the one hero that uses it, or to the parent of several", () => {
  const classes = [
    { id: 'hero', base: 'Character', name: 'AHero' },
    { id: 'monk', base: 'Character', name: 'AMonk', parent: 'hero' },
    { id: 'witch', base: 'Character', name: 'AWitch', parent: 'hero' },
  ];
  const project = projectWith([{ placedIn: 'monk' }, { placedIn: 'witch' }], { classes });
  const needs = { kind: 'data', about: 'body', seenBy: 'everyone', lasts: 'body' };
  const value = (text, ...ids) => ({ key: text, text, needs, uses: ids.map((id) => ({ id, kind: 'writes' })) });
  const edits = addImpliedValues(project, [value('Mana', 'R-2'), value('Health', 'R-1', 'R-2')]);
  const added = [...applyEdits(project, edits).requirements.values()].slice(2);
  expect(added.map(({ text, placedIn }) => `${text} ${placedIn}`)).toEqual(['Mana witch', 'Health hero']);
});
