import { create } from 'zustand';
import { toggled } from '../../core/collections';
import { classById } from '../../core/project/classes';
import { mainCardOf } from '../../core/project/requirements';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';

/** Some cards, or one class, or nothing. Every view shares it. */
export interface Selection {
  readonly cards: ReadonlySet<string>;
  /** The selected card that was chosen last. Lists scroll to it. */
  readonly current?: string;
  readonly classId?: string;
}

const NOTHING: Selection = { cards: new Set(), current: undefined, classId: undefined };

export const useSelection = create<Selection>(() => NOTHING);

export const selectedCards = (): string[] => [...useSelection.getState().cards];

/** The selected class, or the one that holds the current card. */
export function selectedClassIn(project: Project): ProjectClass | undefined {
  const { classId, current = '' } = useSelection.getState();
  const card = project.requirements.get(current);
  return classById(project, classId ?? (card && mainCardOf(project, card).placedIn));
}

export function selectCards(ids: readonly string[], current = ids.at(-1)): void {
  useSelection.setState({ ...NOTHING, cards: new Set(ids), current });
}

export function toggleCard(id: string): void {
  selectCards([...toggled(useSelection.getState().cards, id)]);
}

export function selectClass(classId: string): void {
  useSelection.setState({ ...NOTHING, classId });
}

export const clearSelection = (): void => useSelection.setState(NOTHING);

/** Selects as much of a selection as the project has. */
export function selectWithin(project: Project, selection = useSelection.getState()): void {
  const { cards, current, classId } = selection;
  const remaining = [...cards].filter((id) => project.requirements.has(id));
  if (classId !== undefined && !classById(project, classId)) clearSelection();
  else if (remaining.length === cards.size) useSelection.setState(selection, true);
  else
    selectCards(
      remaining,
      remaining.find((id) => id === current),
    );
}
