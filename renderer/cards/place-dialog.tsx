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

/** Asks which of all the classes some cards go to, and places them. */
export async function placeBySearch(ids: readonly string[]): Promise<void> {
  const find = (project: Project): Assessment[] | undefined => {
    const cards = ids.flatMap((id) => analyse(project).cards.get(id) ?? []);
    return cards.length > 0 ? cards : undefined;
  };
  const gone = message('files.gone.card', { id: ids.join(', ') });
  const chosen = await openLiveDialog<Assessment[], ProjectClass>({ find, gone }, (cards, close) => (
    <PlaceDialog cards={cards} onPick={close} />
  ));
  if (chosen)
    editAndSelectNext(
      place(
        ids.filter((id) => currentProject().requirements.has(id)),
        chosen.id,
      ),
    );
}

function PlaceDialog({ cards, onPick }: { cards: readonly Assessment[]; onPick(to: ProjectClass): void }): ReactNode {
  const t = useT();
  return (
    <Dialog title={t('cards.place-search.title', { count: cards.length })}>
      {cards.length === 1 && <p className={styles.subject}>{cards[0]?.requirement.text}</p>}
      <div className={styles.inDialog}>
        <ClassPicker cards={cards} onPick={onPick} />
      </div>
    </Dialog>
  );
}
