import { expect, test } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { analyse } from './analyse';
import { isAllFixed } from './is-all-fixed';

const needs = { kind: 'data', about: 'match', seenBy: 'everyone', lasts: 'match' } as const;

test.each(['off', 'info'] as const)('setting a rule to %s fixes nothing', (severity) => {
  const broken = projectWith([{ text: 'Time left', placedIn: 'mode', needs }]);
  const severities = Object.fromEntries(analyse(broken).findings.map(({ rule }) => [rule, severity]));
  expect(isAllFixed(broken)).toBe(false);
  expect(isAllFixed({ ...broken, severities })).toBe(false);
  expect(isAllFixed({ ...projectWith([{ text: 'Time left', placedIn: 'state', needs }]), severities })).toBe(true);
});
