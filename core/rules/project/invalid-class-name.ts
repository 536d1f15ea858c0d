import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { memoize } from '../../memoize';
import { hasCode, isReserved, NOT_IN_ASSET_NAME, prefixOf } from '../../project/class-names';
import { classById } from '../../project/classes';
import { FACTS } from '../../unreal/facts';
import { renameClass } from '../fixes/rename-class';
import { projectRule, type Violation } from '../rule';

const violationsIn = memoize((classes: Project['classes']): Violation[] =>
  classes.flatMap((each) => {
    const flaw = flawOf(each);
    const data = { name: each.name, base: each.base, prefix: FACTS[each.base].prefix };
    return flaw ? [{ classId: each.id, message: message(`seen.class-name.${flaw}`, data) }] : [];
  }),
);

/** It is only a warning, because the skeleton uses the closest valid name. */
export const invalidClassName = projectRule({
  id: 'invalid-class-name',
  severity: 'warning',
  find: ({ classes }) => violationsIn(classes),
  fixes: (project, { classId }) => {
    const named = classById(project, classId);
    return named ? [renameClass(project, named)] : [];
  },
});

/** A name without a prefix is fine: the editor shows every class that way, and its wizard adds the prefix. */
function flawOf(projectClass: ProjectClass): 'empty' | 'characters' | 'prefix' | 'engine' | undefined {
  const { name, base } = projectClass;
  if (name.trim() === '') return 'empty';
  if (base === 'Backend') return undefined;
  if (!hasCode(projectClass)) return name.match(NOT_IN_ASSET_NAME) ? 'characters' : undefined;
  if (!/^[A-Za-z_]\w*$/.test(name)) return 'characters';
  const { prefix } = FACTS[base];
  if (isReserved(prefix + name.slice(prefixOf(name).length))) return 'engine';
  return ['', prefix].includes(prefixOf(name)) ? undefined : 'prefix';
}
