import { expect, test } from 'vitest';
import { fileOf } from '../../schemas/project';
import { projectWith } from '../../tests/samples/project-with';
import { validatedProject } from './merge-values';

test('a value that a merge cannot keep is named by its card and its field', () => {
  const file = fileOf(projectWith([]));
  expect(() => validatedProject({ ...file, requirements: [{ id: 'R-7', text: 'Gold', owner: 4 }] })).toThrow(
    'That would give R-7 a value that “Assignee” cannot have.',
  );
  expect(() => validatedProject({ ...file, severities: { vague: 'loud' } })).toThrow(
    'That would give the project a value that “Rule severities” cannot have.',
  );
});
