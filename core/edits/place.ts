import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { groupBy } from '../collections';
import { newClass } from '../project/new-class';
import { classForAnswer, gameModeOf } from '../project/roster';
import type { Family } from '../unreal/facts';

/** Puts cards in a class, or with no class back on the list. Either way they are no longer set aside. */
export function place(ids: readonly string[], classId: string | undefined): Edit {
  return { type: 'change-requirements', changes: ids.map((id) => ({ id, placedIn: classId ?? null, skip: null })) };
}

export function setAside(ids: readonly string[]): Edit {
  return { type: 'change-requirements', changes: ids.map((id) => ({ id, placedIn: null, skip: true })) };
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
