import { describe, expect, it } from 'vitest';
import { projectWith } from '../../tests/samples/project-with';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { planSection, sectionEdits, sectionsToPlace } from './sections';

const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' };
const HEALTH = { kind: 'data', about: 'body', seenBy: 'everyone', lasts: 'body' };

const under = (section, count, more = {}) => Array.from({ length: count }, () => ({ section, ...more }));
const sizesOf = (sections) => sections.map(({ title, ids }) => `${title} ${ids.length}`);

describe('the sections that are left to place', () => {
  it('come in order, without those that are done', () => {
    const project = projectWith([
      ...under('Combat', 6),
      ...under('Story', 6, { skip: true }),
      ...under('Moving', 6, { placedIn: 'character' }),
      ...under('Shop', 5, { placedIn: 'record' }),
      ...under('Shop', 1),
    ]);
    expect(sizesOf(sectionsToPlace(project))).toEqual(['Combat 6', 'Shop 6']);
  });

  it('are cut into even parts when long, and joined when short', () => {
    const project = projectWith([...under('Combat', 30), ...under('Doors', 2), ...under('Keys', 3)]);
    expect(sizesOf(sectionsToPlace(project))).toEqual(['Combat 10', 'Combat 10', 'Combat 10', 'Doors · Keys 5']);
  });

  it('keep a hero with its subsections, and apart from the next hero', () => {
    const hero = (name) => [
      ...under(`Heroes › ${name}`, 2),
      ...under(`Heroes › ${name} › Moves`, 6),
      ...under(`Heroes › ${name} › Ultimate`, 2),
    ];
    expect(sizesOf(sectionsToPlace(projectWith([...hero('Monk'), ...hero('Witch')])))).toEqual(['Monk 10', 'Witch 10']);
  });

  it('are only the new cards after an import, and end with what the import set aside', () => {
    const project = projectWith([...under('Story', 2, { skip: true }), ...under('Combat', 9)]);
    const sections = sectionsToPlace(project, new Set(['R-1', 'R-4', 'R-5']));
    expect(sections.map(({ ids }) => ids)).toEqual([['R-4', 'R-5'], ['R-1']]);
  });
});

describe('placing a section', () => {
  const project = projectWith([
    { section: 'Fighting', text: 'Health', needs: HEALTH },
    { section: 'Fighting', text: 'Armour', needs: HEALTH },
    { section: 'Fighting', text: 'Kill count', needs: KILLS },
  ]);
  const ids = [...project.requirements.keys()];
  const homesWith = (choices) => {
    const placed = applyEdits(project, sectionEdits(project, planSection(project, ids, undefined, choices)));
    return [...placed.requirements.values()].map(({ placedIn, skip }) => (skip ? 'aside' : placedIn));
  };

  it('proposes the class of most of its cards, and keeps the others as exceptions', () => {
    expect(planSection(project, ids, undefined).home).toMatchObject({ id: 'character' });
    expect(homesWith({})).toEqual(['character', 'character', 'record']);
  });

  it('leaves out of a chosen class the card that would break there', () => {
    expect(homesWith({ home: classById(project, 'pawn') })).toEqual(['pawn', 'pawn', 'record']);
  });

  it('follows a choice of class that suits no card, for the analysis to report', () => {
    expect(homesWith({ home: classById(project, 'hud') })).toEqual(['hud', 'hud', 'record']);
  });

  it('sets every card aside, except one that a person placed by itself', () => {
    const cards = new Map([['R-3', classById(project, 'record')]]);
    expect(homesWith({ home: 'aside', cards })).toEqual(['aside', 'aside', 'record']);
  });
});

describe('a game with classes of its own', () => {
  const classes = [
    { id: 'pawn', base: 'Pawn', name: 'ATestPawn' },
    { id: 'hero', base: 'Character', name: 'ATestCharacter' },
    { id: 'monk', base: 'Character', name: 'AMonk', parent: 'hero' },
    { id: 'health', base: 'ActorComponent', name: 'UHealthComponent', attachedTo: 'hero' },
  ];
  const homesOf = (cards) => {
    const project = projectWith(cards, { name: 'Test', classes });
    const { destinations } = planSection(project, [...project.requirements.keys()], undefined);
    return [...destinations.values()].map((to) => to?.id);
  };

  it('gives a hero what stands under its heading, and their parent what is true of every body', () => {
    const cards = [
      { section: 'Monk › Figures', text: 'Health: 80', needs: HEALTH },
      { section: 'Fighting', text: 'Armour', needs: HEALTH },
      { section: 'Moving', text: 'Jump height', needs: { ...HEALTH, walks: true } },
    ];
    expect(homesOf(cards)).toEqual(['monk', 'hero', 'hero']);
  });
});

it('gives a class the cards under its own heading, and not all that stand under the name of the game', () => {
  const blocks = [
    { type: 'heading', level: 1, text: 'Zombie Night GDD' },
    { type: 'heading', level: 2, text: 'The Player' },
    { type: 'paragraph', text: 'Stamina' },
    { type: 'heading', level: 2, text: 'Zombies' },
    { type: 'paragraph', text: 'Stamina' },
  ];
  const at = (section, block) => ({
    text: 'Stamina',
    needs: HEALTH,
    section,
    source: { document: 'gdd', block, range: [0, 7] },
  });
  const project = projectWith([at('The Player', 2), at('Zombies', 4)], {
    name: 'Zombie Night',
    documents: [{ id: 'gdd', name: 'gdd.md', blocks }],
    classes: [
      { id: 'character', base: 'Character', name: 'AZombieNightCharacter' },
      { id: 'brain', base: 'AIController', name: 'AZombieNightAIController' },
      { id: 'zombie', base: 'Character', name: 'AZombie', possessedBy: 'brain' },
    ],
  });
  const { destinations } = planSection(project, ['R-1', 'R-2'], undefined);
  expect([...destinations.values()]).toMatchObject([{ id: 'character' }, { id: 'zombie' }]);
});
