import { expect, test } from 'vitest';
import { waive } from '../../core/actions/card-actions';
import { Analyser, analyse } from '../../core/analysis/analyse';
import { fixesFor } from '../../core/analysis/fixes';
import { verdictOn } from '../../core/analysis/verdict';
import { applyEdits } from '../../core/edits/apply-edits';
import { openProblems } from '../../core/rules/finding';
import { ruleText } from '../../core/rules/rule';
import { translators } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import { readSentences } from '../../training/read-data';
import { needsFrom } from './needs-from';
import { card, linked, staged } from './staged';

const problemsIn = (project: Project) => analyse(project).findings.filter(({ severity }) => severity !== 'info');
const said = (project: Project) => problemsIn(project).map(({ severity, rule }) => `${severity} ${rule}`);

const BASES: Base[] = ['GameMode', 'GameState', 'PlayerState', 'PlayerController', 'Character', 'HUD'];
const PLACEMENTS = readSentences('held-out').flatMap(({ text }, index) =>
  BASES.filter((_, at) => (index + at) % 3 === 0).map((placedIn) => staged([{ text, placedIn }])),
);

test('what a drag shows, the drop shows', () => {
  for (const project of PLACEMENTS) {
    const [dropped] = analyse(project).cards.inOrder;
    const target = project.classes.find(({ id }) => id === dropped.requirement.placedIn) ?? project.classes[0];
    const { tone, headline, reason } = verdictOn(project, dropped, target);
    const titles = openProblems(dropped).map(({ rule }) => ruleText(rule, 'title'));
    if (tone === 'error' || tone === 'warning') expect(titles).toContainEqual(headline);
    else expect([titles, reason.id === 'verdict.hangs-on']).toEqual([[], dropped.unchecked !== undefined]);
  }
});

test('a probable problem offers to be told what the card really is, and a waiver of it holds', () => {
  const warned = PLACEMENTS.filter((project) => problemsIn(project).length > 0);
  expect(warned.length).toBeGreaterThan(100);
  for (const project of warned) {
    const [finding] = problemsIn(project);
    const misread = fixesFor(project, finding).find(({ label }) => translators.en(label).startsWith('No, it is '));
    expect(misread && said(applyEdits(project, misread.edits))).toEqual([]);
    const waived = applyEdits(project, waive(project, finding, 'Meant'));
    expect(analyse(waived).waived.map(({ key }) => key)).toEqual([finding.key]);
  }
});

test('a respawn timer on the body is probably lost, whether it is a rule or a value', () => {
  expect(said(staged([{ text: 'Respawn timer', placedIn: 'Pawn' }]))).toEqual(['warning lost-on-respawn']);
});

test.each<Base>(['Actor', 'ActorComponent', 'WorldSubsystem', 'GameInstanceSubsystem'])(
  'a system keeps its own rules in its %s, but not who wins',
  (placedIn) => {
    const ruled = (text: string) => said(staged([{ ...card('rule match server match', placedIn), text }]));
    expect(ruled('Each wave has a fifth more enemies')).toEqual([]);
    for (const text of ['First to 50 wins', 'The round ends at dawn', 'Late joiners spectate', '阵亡后五秒复活'])
      expect(ruled(text)).toEqual(['warning rule-outside-game-mode']);
  },
);

test('a count that is pushed into a widget is warned of with no need filled in', () => {
  const count = { text: 'A character spawns with 4 grenades.', placedIn: 'Character' } as const;
  const shown = { text: 'The HUD shows how many grenades the player has left.', placedIn: 'UserWidget' } as const;
  expect(said(linked(count, 'writes', shown))).toContain('warning ui-is-pushed');
});

test('a widget cannot call an action on GameState', () => {
  const ready = card('action match everyone match', 'GameState', { changedBy: 'client' });
  expect(said(linked(card('input player local match', 'UserWidget'), 'calls', ready))).toEqual([
    'error rpc-without-owner',
  ]);
});

test('a link in doubt asks the card whose answer settles it', () => {
  const project = linked(card('display player local match', 'HUD'), 'reads', card('', 'PlayerState'));
  const ifSecret = (chance: number) => {
    const readings = [
      { needs: needsFrom('data player everyone match'), chance: 1 - chance },
      { needs: needsFrom('data player server match'), chance },
    ];
    const needs = { kind: { value: 'data', sure: true } } as const;
    const { findings } = new Analyser().analyse(project, () => ({ nature: 'requirement', needs, readings, cues: [] }));
    return findings.flatMap(({ rule, requirement }) => (rule === 'missing-state' ? [] : `${requirement} ${rule}`));
  };
  expect([0.1, 0.4, 0.7].map(ifSecret)).toEqual([[], ['R-2 unchecked'], ['R-1 client-reads-server-only']]);
});

test('a card learns nothing from one that only shares a number with it', () => {
  const scoring = {
    ...card('rule team server match', 'GameMode'),
    text: 'Each kill gives the killer’s team one point.',
  };
  const unrelated = analyse(staged([scoring, { text: 'Second one' }])).cards.get('R-2');
  expect([unrelated?.sure, unrelated?.guess.follows]).toEqual([false, undefined]);
});
