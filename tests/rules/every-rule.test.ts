import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import { applyEdits } from '../../core/edits/apply-edits';
import { ALL_RULES } from '../../core/rules/all-rules';
import { RULE_PARTS, ruleText } from '../../core/rules/rule';
import { en as catalogue } from '../../messages/en';
import { translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { LINK_CASES } from './link-cases';
import { PLACEMENT_CASES } from './placement-cases';
import { PROJECT_CASES } from './project-cases';
import { WHOLE_GAME_CASES } from './whole-game-cases';

const { en, zh } = translators;
const CASES = { ...PLACEMENT_CASES, ...LINK_CASES, ...PROJECT_CASES, ...WHOLE_GAME_CASES };
const CHINESE = /\p{Script=Han}/u;

test('every rule file and every page belongs to a rule that runs', () => {
  const ids = ALL_RULES.map(({ id }) => id);
  const pages = Object.keys(catalogue).flatMap((id) => /^rule\.(.+)\.title$/.exec(id)?.[1] ?? []);
  const files = ['placement', 'link', 'card', 'project'].flatMap((scope) => readdirSync(`core/rules/${scope}`));
  expect(pages.toSorted()).toEqual(ids.toSorted());
  expect(files.filter((file) => !ids.some((id) => file === `${id}.ts`))).toEqual(['rig-rules.ts']);
});

describe.each(ALL_RULES)('$id', ({ id }) => {
  const { valid = [], invalid = [] } = CASES[id] ?? {};
  const findingsIn = (project: Project) => analyse(project).findings.filter(({ rule }) => rule === id);

  test('has its page in both languages, with a title that fits a class’s box', () => {
    for (const part of RULE_PARTS) {
      expect(en(ruleText(id, part))).toMatch(/^[A-Z]/);
      expect(zh(ruleText(id, part))).toMatch(CHINESE);
    }
    expect(en(ruleText(id, 'title')).length).toBeLessThanOrEqual(25);
  });

  test('is silent on what is right', () => {
    expect(valid).not.toEqual([]);
    for (const project of valid) expect(findingsIn(project)).toEqual([]);
  });

  test('speaks on what is wrong, and each fix that it offers clears the finding', () => {
    expect(invalid).not.toEqual([]);
    for (const [project, ...labels] of invalid) {
      const [finding, ...others] = findingsIn(project);
      expect(finding).toBeDefined();
      expect(others).toEqual([]);
      const fixes = fixesFor(project, finding);
      expect(fixes).not.toEqual([]);
      expect(fixes.map(({ label }) => en(label))).toEqual(labels);
      for (const words of [finding.message, finding.reason, ...fixes.map(({ label }) => label)]) {
        expect(zh(words)).toMatch(CHINESE);
      }
      for (const { edits } of fixes) expect(findingsIn(applyEdits(project, edits))).toEqual([]);
    }
  });
});
