import { byId } from '../../core/collections';
import { capitalise } from '../../core/text';
import { FACTS } from '../../core/unreal/facts';
import type { Base } from '../../schemas/base';
import type { Link } from '../../schemas/link';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { projectWith } from './project-with';

type CardTemplate = [home: string, needs: Needs, wording: (thing: string, n: number) => string];

const THINGS = ['shield', 'grenade', 'beacon', 'turret', 'medkit', 'flag', 'drone', 'bounty', 'supply crate', 'smoke'];
const FEATURES = ['Scoring', 'Combat', 'Match flow', 'Economy', 'Interface', 'Vehicles', 'Teams', 'Objectives'];
const OWNERS = ['Gameplay team', 'Online team', 'Interface team'];

const needs = (kind: Needs['kind'], about: Needs['about'], seenBy: Needs['seenBy'], lasts: Needs['lasts']): Needs => ({
  kind,
  about,
  seenBy,
  lasts,
});

const TEMPLATES: readonly CardTemplate[] = [
  ['mode', needs('rule', 'match', 'server', 'match'), (thing, n) => `The first team to ${n} ${thing} points wins`],
  ['mode', needs('rule', 'player', 'server', 'match'), (thing, n) => `Respawn ${n} s after death by ${thing}`],
  ['state', needs('data', 'match', 'everyone', 'match'), (thing, n) => `Time left in ${thing} round ${n}`],
  ['record', needs('data', 'player', 'everyone', 'match'), (thing, n) => `Kill count with the mark ${n} ${thing}`],
  ['controller', needs('input', 'player', 'local', 'match'), (thing, n) => `Press F${n} to open the ${thing} menu`],
  ['character', needs('data', 'body', 'everyone', 'body'), (thing, n) => `The ${thing} adds ${n} health`],
  ['character', needs('input', 'body', 'local', 'body'), (thing, n) => `Hold ${n} s to sprint with the ${thing}`],
  ['hud', needs('display', 'player', 'local', 'match'), (thing, n) => `Show the ${thing} icon in slot ${n}`],
  [
    'hud',
    needs('display', 'match', 'local', 'match'),
    (thing, n) => `The scoreboard shows, for each of the best ${n} players, how often they brought a ${thing} home`,
  ],
  ['instance', needs('data', 'app', 'local', 'forever'), (thing, n) => `Volume setting ${n} for the ${thing}`],
  ['world', needs('action', 'world', 'everyone', 'match'), (thing, n) => `Door ${n} opens when a ${thing} is near`],
];

/** A project of any size, the same for the same seed: four in five cards placed, a few wrongly, and displays linked. */
export function sampleProject(cards: number, seed = 1): Project {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)] as Item;
  const values: string[] = [];
  const links: Link[] = [];
  const requirements = Array.from({ length: cards }, (_, index): Requirement => {
    const [home, given, wording] = pick(TEMPLATES);
    const id = `R-${index + 1}`;
    const chapter = Math.floor(index / 25);
    if (given.kind === 'data') values.push(id);
    else if (values.length > 0 && given.kind !== 'input') links.push({ from: id, to: pick(values), kind: 'reads' });
    return {
      id,
      text: wording(pick(THINGS), index + 2),
      section: `${chapter + 1} ${FEATURES[chapter % FEATURES.length]}`,
      ...(below(5) > 0 && { placedIn: below(20) > 0 ? home : pick(TEMPLATES)[0] }),
      ...(below(2) > 0 && { needs: given }),
      ...(below(4) === 0 && { tags: [pick(FEATURES)] }),
    };
  });
  const project = projectWith(requirements, { links });
  return { ...project, classes: project.classes.map((each, n) => ({ ...each, owner: OWNERS[n % OWNERS.length] })) };
}

const OWN_CLASSES: readonly (readonly [base: Base, folder: string, home: string, count: number])[] = [
  ['ActorComponent', 'Components', 'character', 4],
  ['UserWidget', 'UI', 'hud', 5],
  ['Actor', 'Weapons', 'world', 8],
  ['Actor', 'Pickups', 'world', 7],
  ['Actor', 'World', 'world', 7],
];

/** A feature of two cards, `buy` and `price`, which are not yet linked. */
export const WIRED_FEATURE = 'Buying';

const BUYING: readonly Requirement[] = [
  { id: 'buy', text: 'Check a purchase', placedIn: 'mode', needs: needs('rule', 'match', 'server', 'match') },
  { id: 'price', text: 'Stock left', placedIn: 'state', needs: needs('data', 'match', 'everyone', 'match') },
].map((card) => ({ ...card, tags: [WIRED_FEATURE] }));

/** `sampleProject` with forty classes and two maps. The game's own classes take half the cards of the class that they serve. */
export function sampleGame(cards: number): Project {
  const project = sampleProject(cards);
  const own = OWN_CLASSES.flatMap(([base, folder, home, count]) =>
    Array.from({ length: count }, (_, at) => {
      const name = `${FACTS[base].prefix}${folder}${capitalise(THINGS[at] ?? '').replace(' ', '')}`;
      const relation = base !== 'Actor' ? { attachedTo: home } : at > 0 ? { parent: `${folder}0` } : {};
      return { home, projectClass: { id: `${folder}${at}`, base, name, folder, ...relation } };
    }),
  );
  const requirements = [...project.requirements.values()].map((card, at) => {
    const serving = own.filter(({ home }) => home === card.placedIn);
    const moved = at % 2 === 0 && serving[(at / 2) % serving.length];
    return moved ? { ...card, placedIn: moved.projectClass.id } : card;
  });
  const roster = {
    DefaultPawnClass: 'character',
    PlayerControllerClass: 'controller',
    PlayerStateClass: 'record',
    GameStateClass: 'state',
    HUDClass: 'hud',
  };
  return {
    ...project,
    classes: [
      ...project.classes.map((each) => (each.id === 'mode' ? { ...each, roster } : each)),
      ...own.map(({ projectClass }) => projectClass),
    ],
    maps: [
      { id: 'lobby', name: 'Lobby' },
      { id: 'arena', name: 'Arena', mode: 'mode' },
    ],
    requirements: byId([...requirements, ...BUYING]),
  };
}
