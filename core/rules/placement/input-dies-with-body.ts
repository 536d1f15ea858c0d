import { isBody } from '../../unreal/facts';
import { placementRule } from '../rule';

/** A body’s bindings work only while it is possessed. */
export const inputDiesWithBody = placementRule({
  id: 'input-dies-with-body',
  severity: 'warning',
  holds: ({ needs, facts }) => needs.kind === 'input' && needs.about !== 'body' && isBody(facts) && facts.takesInput,
  corrections: ['about.body'],
});
