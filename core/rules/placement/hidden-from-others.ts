import { isPublic } from '../../unreal/needs';
import { placementRule } from '../rule';

/** A client has only its own PlayerController, so nobody else can see what it holds. */
export const hiddenFromOthers = placementRule({
  id: 'hidden-from-others',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) =>
    facts.family === 'PlayerController' &&
    ((needs.kind === 'data' && isPublic(needs)) || (needs.kind === 'event' && needs.seenBy === 'everyone')),
  corrections: ['seenBy.owner'],
});
