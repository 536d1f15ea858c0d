import type { RuleCases } from './rule-cases';
import { card, linked } from './staged';

export const LINK_CASES: RuleCases = {
  'client-reads-server-only': {
    valid: [
      linked(card('display match local match', 'HUD'), 'reads', card('data match everyone match', 'GameState')),
      linked(card('rule match server match', 'GameMode'), 'reads', card('data match server match', 'GameMode')),
      linked(
        card('display match local match', 'HUD'),
        'reads',
        card('data match server match', 'GameMode', { changedBy: 'nobody' }),
      ),
    ],
    invalid: [
      [
        linked(card('display match local match', 'HUD'), 'reads', card('data match everyone match', 'GameMode')),
        'Move R-2 to GameState',
        'Read a copy on GameState',
        'Remove the link',
      ],
      [
        linked(card('display match local match', 'HUD'), 'reads', card('data match server match', 'GameMode')),
        'Read a copy on GameState',
        'Let everyone see R-2',
        'Remove the link',
      ],
      [
        linked(card('display player local match', 'HUD'), 'reads', card('rule player server match', 'GameMode')),
        'Read a copy on PlayerController',
        'Remove the link',
      ],
    ],
  },
  'reads-others-private-data': {
    valid: [
      linked(card('display player local match', 'HUD'), 'reads', card('data player owner match', 'PlayerController')),
    ],
    invalid: [
      [
        linked(card('display match local match', 'HUD'), 'reads', card('data player owner match', 'PlayerController')),
        'Let everyone see R-2',
        'Read a copy on PlayerState',
        'Remove the link',
      ],
    ],
  },
  'reads-out-of-range': {
    valid: [linked(card('display player local match', 'HUD'), 'reads', card('data body everyone body', 'Character'))],
    invalid: [
      [
        linked(card('display match local match', 'HUD'), 'reads', card('data body everyone body', 'Character')),
        'Read a copy on PlayerState',
        'Remove the link',
      ],
    ],
  },
  'rpc-without-owner': {
    valid: [
      linked(
        card('input player local match', 'PlayerController'),
        'calls',
        card('rule match server match', 'GameMode'),
      ),
      linked(
        card('input player local match', 'UserWidget'),
        'writes',
        card('data player everyone match', 'PlayerState'),
      ),
    ],
    invalid: [
      [
        linked(card('input player local match', 'UserWidget'), 'calls', card('rule match server match', 'GameMode')),
        'Add a request on PlayerController',
        'Remove the link',
      ],
      [
        linked(card('input player local match', 'UserWidget'), 'writes', card('data world everyone match', 'Actor')),
        'Add a request on PlayerController',
        'Remove the link',
      ],
    ],
  },
  'server-touches-ui': {
    valid: [linked(card('event match everyone match', 'GameState'), 'calls', card('display match local match', 'HUD'))],
    invalid: [
      [
        linked(card('rule match server match', 'GameMode'), 'calls', card('display match local match', 'HUD')),
        'Announce it through GameState',
        'Remove the link',
      ],
    ],
  },
  'ui-is-pushed': {
    valid: [
      linked(card('input player local match', 'PlayerController'), 'writes', card('display player local match', 'HUD')),
    ],
    invalid: [
      [
        linked(card('data body everyone body', 'Character'), 'writes', card('display player local match', 'HUD')),
        'Turn around: R-2 reads R-1',
        'Announce it through PlayerController',
        'Remove the link',
      ],
    ],
  },
  'logic-reads-ui': {
    valid: [linked(card('display player local match', 'HUD'), 'reads', card('data player local match', 'UserWidget'))],
    invalid: [
      [
        linked(card('data app local forever', 'GameInstance'), 'reads', card('data player local match', 'UserWidget')),
        'Move R-2 to PlayerController',
        'Turn around: R-2 writes R-1',
        'Remove the link',
      ],
    ],
  },
};
