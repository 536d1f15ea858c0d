import { DURATIONS, type Duration, type Needs } from '../../schemas/needs';

export const isPersonal = ({ about }: Needs): boolean => about === 'player' || about === 'body';
export const isCollective = ({ about }: Needs): boolean => about === 'match' || about === 'team';
export const isShared = ({ seenBy }: Needs): boolean => seenBy === 'owner' || isPublic({ seenBy });
/** Seen by players other than its owner. */
export const isPublic = ({ seenBy }: Needs): boolean => seenBy === 'team' || seenBy === 'everyone';
export const isConstant = ({ kind, changedBy }: Needs): boolean => kind === 'data' && changedBy === 'nobody';

export function lastsAtLeast({ lasts }: Needs, duration: Duration): boolean {
  return lasts !== undefined && DURATIONS.indexOf(lasts) >= DURATIONS.indexOf(duration);
}

/** A decision that must still run while the player is dead. */
export function isMatchRule(needs: Needs): boolean {
  return needs.kind === 'rule' && (isCollective(needs) || (needs.about === 'player' && lastsAtLeast(needs, 'match')));
}

/** What only the interface cares about, such as a selected tab. */
export function isViewState({ kind, about, seenBy, lasts, reconnect }: Needs): boolean {
  const isOwn = about === 'player' || about === 'app';
  return kind !== 'rule' && seenBy === 'local' && isOwn && lasts === 'match' && !reconnect;
}

/** Settles answers that contradict each other: only a player's things end with a life, and an app has no audience. */
export function normalised(needs: Needs): Needs {
  const lasts = needs.lasts === 'body' && (!isPersonal(needs) || needs.reconnect) ? 'match' : needs.lasts;
  const seenBy = needs.about === 'app' && needs.seenBy !== 'server' ? 'local' : needs.seenBy;
  return { ...needs, lasts, seenBy };
}
