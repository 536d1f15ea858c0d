import { changeBase } from '../fixes/change-base';
import { placementRule } from '../rule';

/** A Character always has an upright capsule and walking movement. */
export const needlessCharacter = placementRule({
  id: 'needless-character',
  severity: 'warning',
  holds: ({ needs, facts }) => needs.walks === false && facts.family === 'Character',
  corrections: ['walks.true'],
  fixes: (project, { holder }) => changeBase(project, holder, 'Pawn'),
});
