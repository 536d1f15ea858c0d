import { changesAttributes } from '../accepted';
import { placementRule } from '../rule';

/** Each machine loads its own copy of an asset, shared by all that use it and never saved or sent. */
export const assetIsReadOnly = placementRule({
  id: 'asset-is-read-only',
  severity: 'error',
  precedence: 'exclusive',
  holds: ({ needs, facts }) =>
    facts.family === 'DataAsset' && !(facts.specialty === 'effect' && changesAttributes(needs)),
  corrections: ['changedBy.nobody'],
});
