import type { ReactNode } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { place } from '../../core/edits/place';
import type { Assessment } from '../../core/rules/finding';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject } from '../store/project';
import { Dialog } from '../ui/dialog';
import { openLiveDialog } from '../ui/live-dialog';
import { editAndSelectNext } from './card-actions';
import { ClassPicker } from './class-picker';
import styles from './class-picker.module.css';

/** Asks which class some cards go to. */
export function askForClass(ids: readonly string[], { onAnyMap = false } = {}): Promise<ProjectClass | undefined> {
  const find = (project: Project): Assessment[] | undefined => {
    const cards = ids.flatMap((id) => analyse(project).cards.get(id) ?? []);
    return cards.length > 0 ? cards : undefined;
  };
  const gone = message('files.gone.card', { id: ids.join(', ') });
  return openLiveDialog<Assessment[], ProjectClass>({ find, gone }, (cards, close) => (
    <PlaceDialog cards={cards} onAnyMap={onAnyMap} onPick={close} />
  ));
}

/** Asks which of all the classes some cards go to, and places them. */
export async function placeBySearch(ids: readonly string[]): Promise<void> {
  const chosen = await askForClass(ids);
  if (chosen)
    editAndSelectNext(
      place(
        ids.filter((id) => currentProject().requirements.has(id)),
        chosen.id,
      ),
    );
}

interface Props {
  readonly cards: readonly Assessment[];
  readonly onAnyMap: boolean;
  onPick(to: ProjectClass): void;
}

function PlaceDialog({ cards, onAnyMap, onPick }: Props): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('cards.place-search.title', { count: cards.length })}>
      {cards.length === 1 && <p className={styles.subject}>{cards[0]?.requirement.text}</p>}
      <div className={styles.inDialog}>
        <ClassPicker cards={cards} onAnyMap={onAnyMap} onPick={onPick} />
      </div>
    </Dialog>
  );
}
