import { expect, test } from 'vitest';
import { card, staged } from '../../tests/rules/staged';
import { edited } from '../../tests/samples/edits';
import { wholeGame } from '../../tests/samples/whole-game';
import { analyse } from '../analysis/analyse';
import { classById } from '../project/classes';
import { mainMapOf, mapById } from '../project/maps';
import { ABILITY_HOMES, abilitySystemIn, homeClass, setUpAbilitySystem } from './ability-system';
import { place } from './place';

const setUp = (project, home, map = mainMapOf(project)) => edited(project, ...setUpAbilitySystem(project, map, home));
const ofBase = (project, base) => project.classes.find((each) => each.base === base);

test.each([
  ['PlayerState', 'PlayerState'],
  ['body', 'Character'],
])('an ability system on %s comes with an attribute set and an ability, once', (home, owner) => {
  const after = setUp(staged([]), home);
  const [system, ...parts] = after.classes.slice(6);
  expect(system).toMatchObject({ base: 'AbilitySystemComponent', attachedTo: owner });
  expect(parts).toMatchObject([
    { base: 'AttributeSet', attachedTo: system.id },
    { base: 'GameplayAbility', attachedTo: system.id },
  ]);
  expect(setUp(after, home)).toBe(after);
});

test('Lyra’s layout raises no warning', () => {
  const cards = [card('data body everyone body'), card('input body owner body')];
  const project = setUp(staged(cards), 'PlayerState');
  const placed = edited(
    project,
    place(['R-1'], ofBase(project, 'AttributeSet').id),
    place(['R-2'], ofBase(project, 'GameplayAbility').id),
  );
  expect(analyse(placed).findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test('an existing system is moved, and moving it back restores the project', () => {
  const onBody = setUp(wholeGame(), 'body');
  expect(classById(onBody, 'abilities').attachedTo).toBe('hero');
  expect(setUp(onBody, 'PlayerState').classes).toEqual(wholeGame().classes);
});

test('enemies keep the system that the hero inherited with them', () => {
  const shared = edited(wholeGame(), { type: 'change-class', change: { id: 'abilities', attachedTo: 'fighter' } });
  expect(classById(setUp(shared, 'PlayerState'), 'abilities').attachedTo).toEqual(['raider', 'siegePlayer']);
});

test.each(ABILITY_HOMES)('a map with no class for %s gets one, and other maps keep their system', (home) => {
  const menu = mapById(wholeGame(), 'menu');
  const after = setUp(wholeGame(), home, menu);
  expect(abilitySystemIn(after, menu, home).attachedTo).toBe(homeClass(after, menu, home).id);
  expect(classById(after, 'abilities').attachedTo).toBe('siegePlayer');
  expect(setUp(after, home, menu)).toBe(after);
});

test.each(ABILITY_HOMES)('a project with no classes gets a system on %s', (home) => {
  const after = setUp({ ...staged([]), classes: [] }, home);
  expect(after.classes).toHaveLength(4);
  expect(setUp(after, home)).toBe(after);
});
