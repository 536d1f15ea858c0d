import { capitalise } from '../../core/text';
import { FACTS } from '../../core/unreal/facts';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { projectWith } from './project-with';

const CLASSES: Omit<ProjectClass, 'name'>[] = [
  { id: 'menuMode', base: 'GameModeBase', roster: { PlayerControllerClass: 'menuController' } },
  { id: 'menuController', base: 'PlayerController' },
  { id: 'onlineMode', base: 'GameMode', roster: { PlayerControllerClass: 'controller' } },
  {
    id: 'lobbyMode',
    base: 'GameMode',
    parent: 'onlineMode',
    roster: { PlayerStateClass: 'lobbyPlayer', GameStateClass: 'lobbyState' },
  },
  {
    id: 'siegeMode',
    base: 'GameMode',
    parent: 'onlineMode',
    roster: {
      DefaultPawnClass: 'hero',
      PlayerStateClass: 'siegePlayer',
      GameStateClass: 'siegeState',
      HUDClass: 'hud',
    },
  },
  { id: 'controller', base: 'PlayerController' },
  { id: 'player', base: 'PlayerState' },
  { id: 'lobbyPlayer', base: 'PlayerState', parent: 'player' },
  { id: 'siegePlayer', base: 'PlayerState', parent: 'player' },
  { id: 'lobbyState', base: 'GameState' },
  { id: 'siegeState', base: 'GameState' },
  { id: 'hud', base: 'HUD' },
  { id: 'healthBar', base: 'UserWidget', attachedTo: 'hud' },
  { id: 'fighter', base: 'Character' },
  { id: 'hero', base: 'Character', parent: 'fighter' },
  { id: 'raider', base: 'Character', parent: 'fighter', possessedBy: 'raiderAi' },
  { id: 'brute', base: 'Character', parent: 'raider' },
  { id: 'raiderAi', base: 'AIController' },
  { id: 'bow', base: 'Actor', ownedBy: 'hero' },
  { id: 'gate', base: 'Actor' },
  { id: 'health', base: 'ActorComponent', attachedTo: ['gate', 'fighter'] },
  { id: 'abilities', base: 'AbilitySystemComponent', attachedTo: 'siegePlayer' },
  { id: 'attributes', base: 'AttributeSet', attachedTo: 'abilities' },
  { id: 'dash', base: 'GameplayAbility', attachedTo: 'abilities' },
  { id: 'burning', base: 'GameplayEffect' },
  { id: 'flames', base: 'GameplayCue' },
  { id: 'stats', base: 'DataTable' },
  { id: 'instance', base: 'GameInstance' },
];

/** A game with a menu, a lobby and a match, with parents, enemies, a held weapon and abilities. */
export function wholeGame(cards: Parameters<typeof projectWith>[0] = [], more: Partial<Project> = {}): Project {
  return projectWith(cards, {
    classes: CLASSES.map((each) => ({ ...each, name: `${FACTS[each.base].prefix}My${capitalise(each.id)}` })),
    maps: [
      { id: 'menu', name: 'Menu', mode: 'menuMode', net: 'standalone' },
      { id: 'lobby', name: 'Lobby', mode: 'lobbyMode' },
      { id: 'siege', name: 'Siege', mode: 'siegeMode' },
    ],
    travels: [
      { from: 'menu', to: 'lobby', kind: 'hard' },
      { from: 'lobby', to: 'siege', kind: 'seamless' },
      { from: 'siege', to: 'menu', kind: 'hard' },
    ],
    ...more,
  });
}
