import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { groupBy } from '../collections';
import { newClass } from '../project/new-class';
import { detailsOf } from '../project/requirements';
import { classForAnswer, gameModeOf } from '../project/roster';
import type { Family } from '../unreal/facts';

/** Puts cards in a class, or with no class back on the list. Either way they are no longer set aside. */
export function place(ids: readonly string[], classId: string | undefined): Edit {
  return {
    type: 'change-requirements',
    changes: ids.map((id) => ({ id, placedIn: classId ?? null, skip: null })),
  };
}

export function setAside(ids: readonly string[]): Edit {
  return { type: 'change-requirements', changes: ids.map((id) => ({ id, placedIn: null, skip: true })) };
}

/** Makes cards details of another, or of the card that it is a detail of. Their own details go along. */
export function makeDetails(
  project: Project,
  ids: readonly string[],
  target: string,
): Extract<Edit, { type: 'change-requirements' }> {
  const partOf = project.requirements.get(target)?.partOf ?? target;
  const moving = ids.flatMap((id) => (id === partOf ? [] : [...detailsOf(project, id).map((each) => each.id), id]));
  return { type: 'change-requirements', changes: moving.map((id) => ({ id, partOf, placedIn: null, skip: null })) };
}

/** Makes details cards of their own again, in the place that they shared. */
export function detachDetails(project: Project, ids: readonly string[]): Edit {
  const changes = ids.flatMap((id) => {
    const main = project.requirements.get(project.requirements.get(id)?.partOf ?? '');
    return main ? [{ id, partOf: null, placedIn: main.placedIn ?? null, skip: main.skip ?? null }] : [];
  });
  return { type: 'change-requirements', changes };
}

/** Puts each card on the tree's answer for it, and makes the classes that the project lacks. */
export function placeOnAnswers(
  project: Project,
  answers: Iterable<readonly [id: string, best: Family | ProjectClass]>,
): Edit[] {
  return [...groupBy(answers, ([, best]) => best)].flatMap(([best, cards]): Edit[] => {
    const ids = cards.map(([id]) => id);
    if (typeof best !== 'string') return [place(ids, best.id)];
    const existing = classForAnswer(project, best);
    if (existing) return [place(ids, existing.id)];
    const made = newClass(project, pairedBase(project, best));
    return [{ type: 'add-class', class: made }, place(ids, made.id)];
  });
}

/** GameMode goes with GameState, and GameModeBase with GameStateBase. */
function pairedBase(project: Project, family: Family): Base {
  if (family === 'GameState' && gameModeOf(project)?.base === 'GameModeBase') return 'GameStateBase';
  if (family === 'GameMode' && classForAnswer(project, 'GameState')?.base === 'GameStateBase') return 'GameModeBase';
  return family;
}
