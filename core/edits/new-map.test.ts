import { describe, expect, test } from 'vitest';
import { NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { analyse } from '../analysis/analyse';
import { classesOnOtherTerms } from '../project/class-terms';
import { classById } from '../project/classes';
import { spareClassesOf } from '../project/map-classes';
import { mapsOf, ownMatchFlow, rosterClassOn } from '../project/maps';
import { newProject } from '../project/new-project';
import { isMapNameTaken, keepingDefaultClasses, MAP_PRESETS, newMap, presetPlan, writeOutMaps } from './new-map';

const withMap = (project, preset, plan = {}) =>
  edited(project, ...newMap(project, { name: 'Harbour', ...presetPlan(project, preset), ...plan }).edits);
const findings = (project) => analyse(project).findings.map(({ key, severity }) => `${severity} ${key}`);
const rebased = (project) =>
  edited(
    project,
    { type: 'change-class', change: { id: 'mode', base: 'GameModeBase' } },
    { type: 'change-class', change: { id: 'state', base: 'GameStateBase' } },
  );

/** Every class holds a value of each lifetime, so that most rules have something to say. */
function crowded(game) {
  const project = newProject('Arena', game);
  const requirements = project.classes.flatMap(({ id }) =>
    ['life', 'match', 'travel'].map((lasts) => ({
      id: `${id}-${lasts}`,
      text: `Value ${id} ${lasts}`,
      placedIn: id,
      needs: { kind: 'data', about: 'player', seenBy: 'everyone', lasts },
    })),
  );
  return edited(project, { type: 'add-requirements', requirements });
}

describe.each(NET_MODES.flatMap((net) => TRAVEL_MODES.map((travel) => ({ net, travel }))))('$net, $travel', (game) => {
  test.each([
    ['GameMode', crowded(game)],
    ['GameModeBase', rebased(crowded(game))],
  ])('a first map changes no finding and ends no agreement under %s', (_, before) => {
    expect(findings(before).length).toBeGreaterThan(5);
    // An online lobby does change a single-player game.
    const presets = MAP_PRESETS.filter((preset) => preset !== 'lobby' || game.net !== 'standalone');
    for (const after of [edited(before, ...writeOutMaps(before)), ...presets.map((each) => withMap(before, each))]) {
      expect(findings(after)).toEqual(findings(before));
      expect([...classesOnOtherTerms(before, after, 'signed')]).toEqual([]);
    }
  });
});

test('a lobby gets classes named after it, and shares the PlayerState', () => {
  const project = withMap(newProject('Arena'), 'lobby');
  expect(project.maps.map(({ name }) => name)).toEqual(['Arena', 'Harbour']);
  expect(project.classes.slice(9).map(({ name }) => name)).toEqual([
    'AHarbourGameMode',
    'AHarbourPlayerController',
    'AHarbourGameState',
    'AHarbourHUD',
  ]);
  expect(project.maps.map((map) => rosterClassOn(project, map, 'PlayerStateClass')?.id)).toEqual(['record', 'record']);
  expect(project.maps.map((map) => rosterClassOn(project, map, 'DefaultPawnClass')?.id)).toEqual([
    'character',
    undefined,
  ]);
});

test('the match flow stays with its GameMode when a second match becomes the main map', () => {
  const matchFlow = { states: ['Overtime'], transitions: [] };
  const project = withMap({ ...newProject('Arena'), matchFlow }, 'match');
  expect(project.maps.map(({ mode }) => ownMatchFlow(project, classById(project, mode)))).toEqual([
    matchFlow,
    undefined,
  ]);
});

test('several GameModes without maps each keep their map, and their findings', () => {
  const before = { ...wholeGame(), maps: undefined, travels: undefined };
  const after = edited(before, ...writeOutMaps(before));
  expect(after.maps.map(({ mode }) => mode)).toEqual(['menuMode', 'lobbyMode', 'siegeMode']);
  expect(findings(after)).toEqual(findings(before));
});

test('a second GameMode leaves the first its default classes, and subclasses inherit them', () => {
  const changed = (project, ...edits) =>
    edits.reduce((each, one) => edited(each, ...keepingDefaultClasses(each, [one])), project);
  const add = (id, parent) => ({
    type: 'add-class',
    class: { id, name: `A${id}`, base: 'GameMode', ...(parent && { parent }) },
  });
  const records = (project) => mapsOf(project).map((map) => rosterClassOn(project, map, 'PlayerStateClass')?.id);
  const project = newProject('Arena');
  expect(records(changed(project, add('Duel')))).toEqual(['record', undefined]);
  expect(records(changed(project, add('Duel', 'mode'), add('Siege', 'mode')))).toEqual(['record', 'record']);
  expect(keepingDefaultClasses(project, [add('Duel', 'mode')])).toHaveLength(1);
});

test('a map with an existing GameMode makes no class', () => {
  const project = withMap(newProject('Arena'), 'match', { mode: { id: 'mode' } });
  expect([project.classes.length, ...project.maps.map(({ mode }) => mode)]).toEqual([9, 'mode', 'mode']);
});

test('maps with Chinese names get distinct classes, named after their kind', () => {
  const project = withMap(withMap(newProject('竞技场'), 'menu', { name: '菜单' }), 'menu', { name: '大厅' });
  expect(findings(project)).toEqual([]);
  const modes = project.maps.slice(1).map(({ mode }) => classById(project, mode).name);
  expect(modes).toEqual(['AMenuGameMode', 'AMenuGameMode2']);
  expect(isMapNameTaken(newProject('Arena'), 'arena')).toBe(true);
});

test('a map’s spare classes are those made for it that are still empty', () => {
  const project = withMap(newProject('Arena'), 'lobby');
  const [mode, controller, state, hud] = project.classes.slice(9);
  const holding = ({ id }) =>
    edited(project, { type: 'add-requirements', requirements: [{ id: 'R-1', text: 'Ready', placedIn: id }] });
  expect(spareClassesOf(holding(state), project.maps[1])).toEqual([mode, controller, hud]);
  expect(spareClassesOf(holding(mode), project.maps[1])).toEqual([]);
});
