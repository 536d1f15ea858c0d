import { changeBase } from '../fixes/change-base';
import { placementRule } from '../rule';

/** Only Character has walking movement that clients predict. */
export const needsCharacter = placementRule({
  id: 'needs-character',
  severity: 'warning',
  holds: ({ needs, facts }) => needs.walks === true && facts.family === 'Pawn' && facts.specialty !== 'ability',
  corrections: ['walks.false'],
  fixes: (project, { holder }) => changeBase(project, holder, 'Character'),
});
