import { edited } from '../samples/edits';
import { wholeGame } from '../samples/whole-game';
import type { RuleCases } from './rule-cases';
import { card, linkedInWholeGame as linked } from './staged';

const display = (placedIn) => card('display player local match', placedIn);
const countdown = (placedIn) => card('data match everyone match', placedIn);
const gold = (placedIn) => ({ ...card('data player everyone match', placedIn), tags: ['Economy'] });
const conventions = [{ tag: 'economy', class: 'player' }];
const invite = card('input player local match', 'controller');
const answer = card('action player owner match', 'controller');

export const WHOLE_GAME_CASES: RuleCases = {
  'not-on-this-map': {
    valid: [
      linked(display('hud'), 'reads', countdown('siegeState')),
      linked(display('hud'), 'reads', gold('player')),
      linked(display('hud'), 'reads', card('data world everyone match', 'gate')),
      linked(card('rule world server match', 'gate'), 'reads', countdown('lobbyState')),
    ],
    invalid: [
      [
        linked(display('healthBar'), 'reads', countdown('lobbyState')),
        'Move R-2 to a new shared parent',
        'Move R-2 to AMySiegeState',
        'Remove the link',
      ],
      [
        linked(display('controller'), 'reads', gold('siegePlayer')),
        'Move R-2 to the shared parent AMyPlayer',
        'Remove the link',
      ],
      [
        edited(linked(display('hud'), 'reads', card('data world everyone match', 'gate')), {
          type: 'change-class',
          change: { id: 'gate', maps: ['lobby'] },
        }),
        'Put AMyGate on Siege',
        'Remove the link',
      ],
    ],
  },
  'reaches-other-player': {
    valid: [
      linked(invite, 'calls', answer),
      linked(card('rule match server match', 'onlineMode'), 'calls', answer, { otherPlayer: true }),
      linked(display('hud'), 'reads', gold('player'), { otherPlayer: true }),
    ],
    invalid: [
      [
        linked(invite, 'calls', answer, { otherPlayer: true }),
        'Add a request on PlayerController',
        'It means the player’s own',
        'Remove the link',
      ],
    ],
  },
  'cue-holds-logic': {
    valid: [wholeGame([card('display body everyone body', 'flames')])],
    invalid: [[wholeGame([card('rule body server body', 'flames')]), 'Move to AMyHero', 'It only shows something']],
  },
  'against-convention': {
    valid: [
      wholeGame([gold('siegePlayer')], { conventions }),
      wholeGame([gold(undefined)], { conventions }),
      wholeGame([{ ...countdown('siegeState'), text: 'Score' }], { conventions: [{ words: 'ore', class: 'gate' }] }),
    ],
    invalid: [
      [wholeGame([gold('hero')], { conventions }), 'Move to AMyPlayer'],
      [
        wholeGame([{ ...countdown('siegeState'), text: 'Iron ores left' }], {
          conventions: [{ words: ['Ore'], needs: { kind: 'data' }, class: 'gate' }],
        }),
        'Move to AMyGate',
      ],
    ],
  },
};
