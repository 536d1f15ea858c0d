import { message } from '../../../messages/translator';
import { classById } from '../../project/classes';
import { FACTS, isBody } from '../../unreal/facts';
import { RIG_CONFLICTS, rigConflicts } from '../../unreal/rig';
import { type ProjectRule, projectRule } from '../rule';

/** A rule for each way in which a body's camera switches can work against each other. */
export const RIG_RULES: readonly ProjectRule[] = RIG_CONFLICTS.map((id) =>
  projectRule({
    id,
    severity: 'warning',
    find: ({ classes }) =>
      classes
        .filter((each) => isBody(FACTS[each.base]) && rigConflicts(each).some((conflict) => conflict.id === id))
        .map((body) => ({ classId: body.id })),
    fixes: (project, { classId }) => {
      const body = classById(project, classId);
      if (!body) return [];
      const { remedies = [] } = rigConflicts(body).find((conflict) => conflict.id === id) ?? {};
      return remedies.map((switches) => ({
        label: message('fix.set-switches', switches),
        edits: [{ type: 'change-class', change: { id: body.id, rig: { ...body.rig, ...switches } } }],
      }));
    },
  }),
);
