import type { Game } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import type { Family } from './facts';
import { isCollective, isConstant, isPersonal, isPublic, isShared, lastsAtLeast, normalised } from './needs';

/** A class, or `split` where no class can do it all. */
export type Best = Family | 'split';

export const isOneClass = (best: Best | null | undefined): best is Family => !!best && best !== 'split';

/** One branch taken in the decision tree. */
export type TreeStep =
  | `is-${NonNullable<Needs['kind']>}`
  | 'about-match'
  | 'about-player'
  | 'about-body'
  | 'about-world'
  | 'about-app'
  | 'not-about-body'
  | 'constant'
  | 'walks'
  | 'does-not-walk'
  | 'ai'
  | 'for-server'
  | 'for-team'
  | 'for-others'
  | 'for-one'
  | 'on-screen'
  | 'ends-with-life'
  | 'outlives-life'
  | 'outlives-level'
  | 'shared-past-level'
  | 'carried-by-seamless'
  | 'trusted-forever'
  | 'survives-reconnect';

export interface TreeAnswer {
  /** It is null while the requirement's kind is unknown. */
  readonly best: Best | null;
  readonly path: readonly TreeStep[];
}

const leaf = (best: Best, ...path: TreeStep[]): TreeAnswer => ({ best, path });
const after = (step: TreeStep, { best, path }: TreeAnswer): TreeAnswer => ({ best, path: [step, ...path] });

/** Finds the class that a requirement with these needs belongs in, and the branches that lead there. */
export function decide(given: Needs, game: Game): TreeAnswer {
  const needs = normalised(given);
  if (!needs.kind) return { best: null, path: [] };
  return after(`is-${needs.kind}`, BRANCHES[needs.kind](needs, game));
}

const BRANCHES = { rule, data, input, action, event, display };

function body({ walks }: Needs): TreeAnswer {
  if (walks === false) return leaf('Pawn', 'does-not-walk');
  return walks ? leaf('Character', 'walks') : leaf('Character');
}

function subject(needs: Needs, game: Game): TreeAnswer {
  switch (needs.about) {
    case 'body':
      return after('about-body', body(needs));
    case 'world':
      return needs.ai ? leaf('AIController', 'about-world', 'ai') : leaf('Actor', 'about-world');
    case 'app':
      return needs.seenBy === 'server' && game.net === 'dedicated'
        ? leaf('Backend', 'about-app', 'for-server')
        : leaf('GameInstance', 'about-app');
    case 'player':
      return leaf('GameMode', 'about-player', 'for-server');
    default:
      return leaf('GameMode', 'about-match');
  }
}

function rule(needs: Needs, game: Game): TreeAnswer {
  if (needs.about !== 'player') return subject(needs, game);
  return after(
    'about-player',
    needs.lasts === 'body' ? after('ends-with-life', body(needs)) : leaf('GameMode', 'outlives-life'),
  );
}

function input(needs: Needs): TreeAnswer {
  return needs.about === 'body' ? after('about-body', body(needs)) : leaf('PlayerController', 'not-about-body');
}

function action(needs: Needs, game: Game): TreeAnswer {
  if (needs.seenBy === 'local' && isCollective(needs)) return leaf('PlayerController', 'about-match', 'for-one');
  if (needs.about !== 'player' || needs.seenBy === 'server') return subject(needs, game);
  return after(
    'about-player',
    isPublic(needs) ? leaf('PlayerState', 'for-others') : leaf('PlayerController', 'for-one'),
  );
}

function event(needs: Needs): TreeAnswer {
  if (needs.about === 'body') return after('about-body', body(needs));
  if (needs.about === 'world') return leaf('Actor', 'about-world');
  if (needs.seenBy === 'everyone') return leaf('GameState', 'for-others');
  if (needs.seenBy === 'server') return leaf('GameMode', 'for-server');
  return leaf('PlayerController', needs.seenBy === 'team' ? 'for-team' : 'for-one');
}

function display(needs: Needs): TreeAnswer {
  if (needs.seenBy === 'everyone') {
    if (needs.about === 'body') return after('for-others', after('about-body', body(needs)));
    if (needs.about === 'world') return leaf('Actor', 'for-others', 'about-world');
  }
  return leaf('HUD', 'on-screen');
}

function data(needs: Needs, game: Game): TreeAnswer {
  if (isConstant(needs)) return after('constant', subject(needs, game));
  if (lastsAtLeast(needs, 'travel')) return after('outlives-level', lastingData(needs, game));
  if (needs.about === 'app') return leaf('GameInstance', 'about-app');
  if (needs.about === 'world') return leaf('Actor', 'about-world');
  if (isCollective(needs)) return after('about-match', matchData(needs));
  if (needs.lasts === 'body') return after('ends-with-life', body(needs));
  return after('outlives-life', playerData(needs));
}

function lastingData(needs: Needs, game: Game): TreeAnswer {
  if (game.net !== 'standalone' && isShared(needs)) {
    const isCopied = isPersonal(needs) && needs.lasts === 'travel' && game.travel === 'seamless';
    return isCopied ? leaf('PlayerState', 'carried-by-seamless') : leaf('split', 'shared-past-level');
  }
  // Money in a local save is money that the player can edit.
  const isTrusted = needs.lasts === 'forever' && needs.seenBy === 'server' && game.net === 'dedicated';
  return isTrusted ? leaf('Backend', 'trusted-forever') : leaf('GameInstance');
}

function matchData({ seenBy }: Needs): TreeAnswer {
  if (seenBy === 'everyone') return leaf('GameState', 'for-others');
  if (seenBy === 'server') return leaf('GameMode', 'for-server');
  return seenBy === 'team' ? leaf('Actor', 'for-team') : leaf('PlayerController', 'for-one');
}

function playerData(needs: Needs): TreeAnswer {
  if (isPublic(needs)) return leaf('PlayerState', 'for-others');
  return needs.reconnect ? leaf('PlayerState', 'survives-reconnect') : leaf('PlayerController', 'for-one');
}
