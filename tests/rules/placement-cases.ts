import type { RuleCases } from './rule-cases';
import { card, staged } from './staged';

export const PLACEMENT_CASES: RuleCases = {
  'ui-holds-logic': {
    valid: [
      staged([card('display player local match', 'HUD')]),
      staged([card('data player local match', 'UserWidget')]),
    ],
    invalid: [
      [staged([card('data body everyone body', 'HUD')]), 'Move to Character', 'It only shows something'],
      [
        staged([card('rule match server match', 'UserWidget')]),
        'Move to GameMode',
        'It only shows something',
        'It is an input',
      ],
    ],
  },
  'asset-is-read-only': {
    valid: [staged([card('data body everyone body', 'DataAsset', { changedBy: 'nobody' })])],
    invalid: [[staged([card('data body everyone body', 'DataAsset')]), 'Move to Character', 'It never changes']],
  },
  'lost-on-respawn': {
    valid: [
      staged([card('data body everyone body', 'Character')]),
      staged([card('data world everyone match', 'Pawn', { walks: false })]),
      staged([card('rule player server body', 'Character')]),
    ],
    invalid: [
      [staged([card('data player everyone match', 'Character')]), 'Move to PlayerState', 'It lasts one life'],
      [staged([card('rule player server match', 'Character')]), 'Move to GameMode', 'It lasts one life'],
    ],
  },
  'lost-on-travel': {
    valid: [
      staged([card('data player local travel', 'GameInstance')]),
      staged([card('data player everyone travel', 'PlayerState')], { travel: 'seamless' }),
      staged([card('data player local travel', 'Character')]),
    ],
    invalid: [
      [staged([card('data app local forever', 'GameMode')]), 'Move to GameInstance', 'It lasts the match'],
      [
        staged([card('data player everyone travel', 'PlayerState')]),
        'Split: keep and show',
        'Use seamless travel (needs ServerTravel)',
        'It lasts the match',
      ],
      [
        staged([card('data player everyone travel', 'PlayerState')], { net: 'standalone' }),
        'Move to GameInstance',
        'It lasts the match',
      ],
    ],
  },
  'lost-on-quit': {
    valid: [staged([card('data player everyone forever', 'PlayerState')])],
    invalid: [
      [
        staged([card('data player owner forever', 'PlayerState')], { travel: 'seamless' }),
        'Split: keep and show',
        'It lasts across maps',
      ],
    ],
  },
  'lost-on-reconnect': {
    valid: [staged([card('data player everyone match', 'PlayerState', { reconnect: true })])],
    invalid: [
      [
        staged([card('data player owner match', 'PlayerController', { reconnect: true })]),
        'Move to PlayerState',
        'A reconnect may reset it',
      ],
      [
        staged([card('data player everyone match', 'PlayerState', { reconnect: true })], { mode: 'GameModeBase' }),
        'Use GameMode and GameState',
        'A reconnect may reset it',
      ],
    ],
  },
  'outlives-body': {
    valid: [staged([card('data body everyone body', 'Actor')])],
    invalid: [[staged([card('data body everyone body', 'PlayerState')]), 'Move to Character', 'It lasts the match']],
  },
  'outlives-match': {
    valid: [staged([card('data app local match', 'GameInstance')])],
    invalid: [
      [
        staged([card('data match server match', 'GameInstance')]),
        'Move to GameMode',
        'It lasts across maps',
        'It lasts forever',
      ],
    ],
  },
  'not-on-clients': {
    valid: [staged([card('data match server match', 'GameMode')])],
    invalid: [
      [staged([card('data match everyone match', 'GameMode')]), 'Move to GameState', 'Only the server sees it'],
      [staged([card('event match everyone match', 'GameSession')]), 'Move to GameState', 'Only the server sees it'],
    ],
  },
  'hidden-from-others': {
    valid: [
      staged([card('data player owner match', 'PlayerController')]),
      staged([card('event team team match', 'PlayerController')]),
    ],
    invalid: [
      [staged([card('data player team match', 'PlayerController')]), 'Move to PlayerState', 'Only its owner sees it'],
    ],
  },
  'not-replicated': {
    valid: [staged([card('data player local travel', 'GameInstance')])],
    invalid: [
      [
        staged([card('data player owner forever', 'GameInstance')]),
        'Split: keep and show',
        'Only this machine sees it',
        'Only the server sees it',
      ],
      [
        staged([card('data world everyone match', 'WorldSubsystem')]),
        'Move to Actor',
        'Only this machine sees it',
        'Only the server sees it',
      ],
    ],
  },
  'no-owner': {
    valid: [staged([card('data match everyone match', 'GameState')])],
    invalid: [
      [staged([card('event player owner match', 'GameState')]), 'Move to PlayerController', 'Everyone may see it'],
    ],
  },
  'private-data-broadcast': {
    valid: [
      staged([card('data player owner match', 'PlayerState', { reconnect: true })]),
      staged([card('data player owner travel', 'PlayerState')], { travel: 'seamless' }),
    ],
    invalid: [
      [
        staged([card('data player owner match', 'PlayerState')]),
        'Move to PlayerController',
        'Everyone may see it',
        'It must survive a reconnect',
      ],
      [staged([card('data team team match', 'GameState')]), 'Move to Actor', 'Everyone may see it'],
    ],
  },
  'shared-fact-on-player': {
    valid: [staged([card('data match owner match', 'PlayerController')])],
    invalid: [[staged([card('data team everyone match', 'PlayerState')]), 'Move to GameState', 'It is the player’s']],
  },
  'player-data-on-match': {
    valid: [staged([card('data player server match', 'GameMode')])],
    invalid: [
      [
        staged([card('data player everyone match', 'GameState')]),
        'Move to PlayerState',
        'It is the match’s',
        'It is a team’s',
      ],
    ],
  },
  'client-decides': {
    valid: [staged([card('rule app local travel', 'GameInstance', { changedBy: 'client' })])],
    invalid: [[staged([card('rule world everyone match', 'Actor', { changedBy: 'client' })]), 'The server decides']],
  },
  'rule-outside-game-mode': {
    valid: [staged([card('rule match server match', 'Backend')])],
    invalid: [[staged([card('rule match server match', 'GameState')]), 'Move to GameMode']],
  },
  'no-screen-on-server': {
    valid: [staged([card('display match local match', 'PlayerController')])],
    invalid: [[staged([card('display match local match', 'GameMode')]), 'Move to HUD', 'It is a rule']],
  },
  'takes-no-input': {
    valid: [staged([card('input player local match', 'UserWidget')])],
    invalid: [[staged([card('input player local match', 'GameState')]), 'Move to PlayerController']],
  },
  'input-dies-with-body': {
    valid: [staged([card('input body local body', 'Character')])],
    invalid: [
      [staged([card('input player local match', 'Character')]), 'Move to PlayerController', 'It is the body’s'],
    ],
  },
  'body-input-on-controller': {
    valid: [staged([card('input player local match', 'PlayerController')])],
    invalid: [[staged([card('input body local body', 'PlayerController')]), 'Move to Character', 'It is the player’s']],
  },
  'needs-character': {
    valid: [staged([card('action body everyone body', 'Pawn')])],
    invalid: [
      [
        staged([card('action body everyone body', 'Pawn', { walks: true })]),
        'Move to Character',
        'Make AMyPawn a Character',
        'It does not walk',
      ],
    ],
  },
  'needless-character': {
    valid: [staged([card('action body everyone body', 'Character')])],
    invalid: [
      [
        staged([card('action body everyone body', 'Character', { walks: false })]),
        'Move to Pawn',
        'Make AMyCharacter a Pawn',
        'It walks',
      ],
    ],
  },
  'display-outside-ui': {
    valid: [
      staged([card('display body everyone body', 'Character')]),
      staged([card('display player local match', 'PlayerCameraManager')]),
    ],
    invalid: [[staged([card('display player local match', 'Character')]), 'Move to HUD', 'It is the body’s']],
  },
  'off-the-tree': {
    valid: [
      staged([card('rule world server match', 'GameMode')]),
      staged([card('data player server forever', 'SaveGame')]),
      staged([card('action world everyone match', 'PlayerController', { changedBy: 'client' })]),
    ],
    invalid: [
      [
        staged([card('data player everyone match', 'Actor')]),
        'Move to PlayerState',
        'It is a team’s',
        'It is the body’s',
      ],
      [staged([card('data world everyone match', 'Character')]), 'Move to Actor'],
    ],
  },
};
