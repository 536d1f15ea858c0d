import { describe, expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { change, edited } from '../../tests/samples/edits';
import { imported } from '../../tests/samples/imported';
import { projectWith } from '../../tests/samples/project-with';
import { KILLS, proposed } from '../../tests/samples/proposals';
import { wholeGame } from '../../tests/samples/whole-game';
import { setStatus } from '../actions/card-actions';
import { analyse } from '../analysis/analyse';
import { compareProjects } from '../compare/compare-projects';
import { memberOf } from '../contract/member';
import { sign, signatureStatuses } from '../contract/signing';
import { mergeProjects } from '../merge/merge-projects';
import { validatedProject } from '../merge/merge-values';
import { agendaOf } from '../review/agenda';
import { proposalDescriber } from './describe-change';
import { judgeChange } from './judge-change';
import { takeChanges } from './take-changes';

const named = (project: Project, name: string) => project.classes.find((each) => each.name === name);
const card = (project: Project, id = 'R-1') => project.requirements.get(id);

const RAIDERS = {
  classes: [
    { id: 'brute', name: 'ABrute', parent: 'raider' },
    { id: 'raider', name: 'ARaider', base: 'ACharacter', possessedBy: 'ARaiderAI', why: 'An enemy' },
    { id: 'ai', name: 'ARaiderAI', base: 'AI Controller' },
  ],
  requirements: [
    { id: 'r1', placedIn: 'APlayerState', title: 'Kills', needs: KILLS, why: 'Outlives the body' },
    { id: 'R-2', partOf: 'R-900' },
    { id: 'R-900', text: 'Raider health', placedIn: 'Raider', symbol: 'Health', value: 50 },
  ],
  links: [{ from: 'R-900', to: 'R-1', kind: 'Writes' }],
};

describe('merging by id', () => {
  test('known ids change, new ones get Septet’s own, and names and bases stand for ids', () => {
    const { project, leftOut } = proposed(projectWith([{ tags: ['score'] }, {}]), RAIDERS);
    const [raider, brute, ai] = ['ARaider', 'ABrute', 'ARaiderAI'].map((name) => named(project, name));
    expect(leftOut).toEqual([]);
    expect(raider).toMatchObject({ base: 'Character', possessedBy: ai.id, assistant: { why: 'An enemy' } });
    expect(raider.id).not.toBe('raider');
    expect(brute).toMatchObject({ base: 'Character', parent: raider.id });
    expect([...project.requirements.values()]).toMatchObject([
      { id: 'R-1', text: 'Card 1', tags: ['score'], placedIn: 'record', title: 'Kills', needs: KILLS },
      { id: 'R-2', partOf: 'R-3' },
      { id: 'R-3', placedIn: raider.id, value: '50' },
    ]);
    expect(project).toMatchObject({ nextId: 4, links: [{ from: 'R-3', to: 'R-1', kind: 'writes' }] });
  });

  test('a second time adds nothing, even once it is agreed, and a later answer may use the same ids', () => {
    const { project } = proposed(projectWith([{}, {}]), RAIDERS);
    const agreed = edited(project, ...setStatus(project, ['R-1', 'R-2', 'R-3'], 'agreed'));
    expect(proposed(project, RAIDERS).project).toBe(project);
    expect(proposed(agreed, RAIDERS).plan.changes).toEqual([]);
    const later = proposed(project, { requirements: [{ id: 'R-900', placedIn: 'ai' }] }).project;
    expect(card(later, 'R-3').placedIn).toBe(named(project, 'ARaiderAI').id);
  });

  test('a parent may have an id that reads like a base, while the engine’s own class is no parent', () => {
    const { project, leftOut } = proposed(projectWith([]), {
      classes: [
        { id: 'bar', name: 'UBar', parent: 'widget' },
        { id: 'widget', name: 'UPanel', base: 'UserWidget', parent: 'UUserWidget' },
        { id: 'Actor', name: 'AProp', parent: 'Actor' },
        { id: 'door', name: 'ADoor', base: 'Actor' },
      ],
    });
    const parents = ['UBar', 'UPanel', 'AProp', 'ADoor'].map((name) => named(project, name).parent);
    expect([leftOut, parents]).toEqual([[], [named(project, 'UPanel').id, undefined, undefined, undefined]]);
  });

  test('a new card never gets an id that the proposal uses for another', () => {
    const proposal = { requirements: [{ id: 'R-2', text: 'Card 1', skip: true }, { text: 'New' }] };
    const { project } = proposed(projectWith([{}]), proposal);
    expect([...project.requirements.keys()]).toEqual(['R-1', 'R-3']);
    expect(proposed(project, proposal).project).toBe(project);
  });

  test('a new card does not take over one that has its wording in another class', () => {
    const before = projectWith([{ text: 'Health', placedIn: 'character' }]);
    const { project } = proposed(before, { requirements: [{ id: 'new', text: 'Health', placedIn: 'world' }] });
    expect([...project.requirements.values()].map(({ placedIn }) => placedIn)).toEqual(['character', 'world']);
  });

  test('what does not fit is named, and the rest of its entry is taken', () => {
    const { project, leftOut } = proposed(wholeGame([{}, {}]), {
      classes: [
        { name: 'AThing', base: 'Gizmo' },
        { id: 'fighter', parent: 'hero', possessedBy: 'gate', purpose: 'Fights' },
      ],
      travels: [{ from: 'Menu', to: 'Credits' }],
      requirements: [
        { id: 'R-1', placedIn: 'GameState', title: 'Kept' },
        { id: 'R-2', partOf: 'R-2', placedIn: 'AThing' },
        { id: 'R-77', skip: true },
      ],
      links: [
        { from: 'R-1', to: 'R-77', kind: 'reads' },
        { from: 'R-1', to: 'R-2' },
      ],
    });
    expect(card(project).title).toBe('Kept');
    expect(named(project, 'AMyFighter').purpose).toBe('Fights');
    expect(leftOut).toEqual([
      expect.stringContaining('AThing: “Gizmo” is not a base'),
      expect.stringContaining('“Credits”, and there is no such map'),
      expect.stringContaining('"parent" cannot be AMyHero'),
      expect.stringContaining('"possessedBy" cannot be AMyGate'),
      expect.stringContaining('could be any of AMyLobbyState, AMySiegeState'),
      expect.stringContaining('“AThing”, and there is no such class'),
      expect.stringContaining('R-77: there is no such card'),
      expect.stringContaining('R-2 cannot be a detail of R-2'),
      expect.stringContaining('"to" names “R-77”'),
      expect.stringContaining('a link needs a "kind"'),
    ]);
  });

  test('the first maps leave the game its own map and default classes', () => {
    const { project } = proposed(projectWith([]), {
      classes: [{ name: 'AMenuMode', base: 'GameModeBase' }],
      maps: [{ id: 'menu', name: 'Menu', mode: 'AMenuMode', net: 'standalone' }],
    });
    expect(project.maps.map(({ name }) => name)).toEqual(['Menu', 'Arena']);
    expect(named(project, 'AArenaGameMode').roster).toMatchObject({ PlayerStateClass: 'record' });
    expect(analyse(project).findings).toEqual([]);
  });

  test('a correction is laid over the first answer, and what rests on an unticked class is not taken', () => {
    const before = projectWith([{}, {}]);
    const { plan, project } = proposed(before, RAIDERS, { requirements: [{ id: 'R-3', title: 'Health' }] });
    expect(card(project, 'R-3')).toMatchObject({ title: 'Health', symbol: 'Health' });
    const { taken } = takeChanges(
      before,
      plan.changes.filter(({ after }) => after.name !== 'ARaider'),
    );
    expect([...taken].map(({ after }) => after.name ?? after.id)).toEqual(['ARaiderAI', 'R-1']);
  });
});

describe('what a person settled', () => {
  test('a card that quotes a document keeps its words, and a typed one may be reworded', async () => {
    const rewording = { requirements: [{ id: 'R-1', text: 'Deaths' }] };
    const quoted = await imported('# Scoring\n\n- Every player has a kill count.\n');
    expect(proposed(quoted, rewording)).toMatchObject({
      project: quoted,
      leftOut: ['R-1 quotes a document, so its "text" stays.'],
    });
    expect(card(proposed(projectWith([{}]), rewording).project).text).toBe('Deaths');
  });

  test('a change that ends an agreement, even from afar, waits for a tick', () => {
    const before = projectWith([{ placedIn: 'record', needs: KILLS, status: 'agreed' }, {}, {}]);
    const { plan, project } = proposed(before, {
      game: { net: 'standalone' },
      requirements: [
        { id: 'R-1', title: 'Frags' },
        { id: 'R-2', partOf: 'R-1' },
        { id: 'R-3', skip: true },
      ],
    });
    expect([...plan.held].map(({ key }) => key).sort()).toEqual(['game ', 'requirement R-1', 'requirement R-2']);
    expect(card(project)).toBe(card(before));
    expect(card(project, 'R-3').skip).toBe(true);
    const ticked = card(takeChanges(before, plan.changes).project);
    expect([ticked.title, ticked.status, ticked.assistant]).toEqual(['Frags', undefined, { set: ['title'] }]);
  });

  test('an agreed detail is not set aside with its card', () => {
    const before = projectWith([{}, { partOf: 'R-1', status: 'agreed' }]);
    expect(proposed(before, { requirements: [{ id: 'R-1', skip: true }] }).plan.held.size).toBe(1);
  });

  test('another card may share an agreed or a signed member, but not give it another type', () => {
    const kills = { placedIn: 'record', needs: KILLS, symbol: 'Kills', type: 'int32' };
    const unsigned = projectWith([{}, { ...kills, owner: 'Net' }]);
    const signed = edited(unsigned, ...sign(unsigned, { owner: 'Net', name: 'Net', date: '2026-01-05' }));
    for (const before of [signed, projectWith([{}, { ...kills, status: 'agreed' }])]) {
      const heldFor = (type: string) =>
        proposed(before, { requirements: [{ id: 'R-1', ...kills, type }] }).plan.held.size;
      expect([heldFor('int32'), heldFor('FString')]).toEqual([0, 1]);
    }
  });

  test('nor may a new parent class retype an agreed member', () => {
    const kills = { needs: KILLS, symbol: 'Kills' };
    const before = projectWith([{ ...kills, placedIn: 'record', type: 'int32', status: 'agreed' }]);
    const { project, plan } = proposed(before, {
      classes: [
        { name: 'ABase', base: 'PlayerState' },
        { id: 'record', parent: 'ABase' },
      ],
      requirements: [{ ...kills, text: 'Kills', placedIn: 'ABase', type: 'FString' }],
    });
    expect([plan.held.size, memberOf(project, 'R-1').type]).toEqual([1, 'int32']);
  });

  test('a signature survives a renamed class and a new link, which are held', () => {
    const unsigned = projectWith([{ placedIn: 'record', needs: KILLS, owner: 'Net' }, { placedIn: 'hud' }]);
    const signed = edited(unsigned, ...sign(unsigned, { owner: 'Net', name: 'Net', date: '2026-01-05' }));
    const { plan, project } = proposed(signed, {
      classes: [
        { id: 'record', name: 'ARecord' },
        { id: 'hud', name: 'AScreen' },
      ],
      links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }],
    });
    expect([...plan.held].map(({ of }) => of)).toEqual(['class', 'link']);
    expect(signatureStatuses(project)[0].state).toBe('signed');
    expect(named(project, 'AScreen')).toBeDefined();
  });
});

describe('the assistant’s mark', () => {
  const base = projectWith([{ text: 'Kill count' }, {}]);
  const { project } = proposed(base, RAIDERS);
  const agreed = edited(project, ...setStatus(project, ['R-1'], 'agreed'));

  test('it puts a card on the agenda until a person agrees, and loses the fields that a person changes', () => {
    expect(card(project).assistant).toEqual({ set: ['title', 'placedIn', 'needs'], why: 'Outlives the body' });
    expect(agendaOf(project)).toContainEqual({ id: 'R-1', topic: 'assistant' });
    expect(card(edited(project, change('R-1', { placedIn: 'state' }))).assistant).toEqual({ set: ['title', 'needs'] });
    expect(card(agreed).assistant).toBeUndefined();
    expect(agendaOf(agreed).map(({ id }) => id)).not.toContain('R-1');
  });

  test('it is one line of a comparison, and is repaired off an agreed card', () => {
    const marks = compareProjects(base, project).changes.filter(
      ({ id, field }) => id === 'R-1' && field[0] === 'assistant',
    );
    expect(marks).toMatchObject([{ field: ['assistant'], after: true }]);
    const file = { ...project, requirements: [{ ...card(project), status: 'agreed' }], links: [] };
    expect(card(validatedProject(file).project).assistant).toBeUndefined();
  });

  test('it merges without a conflict, and an agreement covers only what was seen', () => {
    const renamed = proposed(project, { requirements: [{ id: 'R-1', symbol: 'Frags', why: 'Shorter' }] }).project;
    expect(card(mergeProjects({ base: project, ours: project, theirs: agreed }).project)).toEqual(card(agreed));
    expect(mergeProjects({ base, ours: base, theirs: project }).project).toEqual(project);
    const merged = mergeProjects({ base: project, ours: agreed, theirs: renamed });
    expect(merged.conflicts).toEqual([]);
    expect([card(merged.project).status, card(merged.project).assistant]).toEqual([
      undefined,
      { set: ['symbol'], why: 'Shorter' },
    ]);
  });
});

test('Septet judges each change, and doubts needs that only excuse a place', () => {
  const text = 'Every player can see each player’s kill count, which is kept after respawning.';
  const before = projectWith([{ text }, { text: `${text} Deaths too.` }, { text: 'Score' }]);
  const { plan, project } = proposed(before, {
    requirements: [
      { id: 'R-1', placedIn: 'character', needs: KILLS },
      { id: 'R-2', placedIn: 'character', needs: { ...KILLS, about: 'body', lasts: 'body' } },
      { id: 'R-3', placedIn: 'record', needs: KILLS, symbol: 'Score' },
    ],
  });
  expect(plan.changes.map((each) => judgeChange(before, project, each)?.tone)).toEqual(['error', 'info', 'best']);
  expect(proposalDescriber(plan, translators.en)(plan.changes[2])).toEqual({
    subject: 'R-3 Score',
    result: 'AArenaPlayerState',
    details: ['C++ member: “Score”', 'Needs: Data, Player, Everyone, The match'],
  });
});
