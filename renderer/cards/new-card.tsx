import type { KeyboardEvent, ReactNode } from 'react';
import { create } from 'zustand';
import { requirementIds } from '../../core/project/ids';
import { isComposing } from '../commands/keys';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { selectCards, useSelection } from '../store/selection';
import { isInView, showPane } from '../store/view';
import { requestFocus, TextArea, useFocusOnRequest } from '../ui/fields';
import { Hint } from '../ui/section';
import styles from './cards-pane.module.css';

/** The text of the new card, while its field is open. It is kept here, because a change of tab unmounts the field. */
const useNewText = create<string | undefined>(() => undefined);
const setText = (text: string | undefined): void => useNewText.setState(text, true);

export function startNewCard(): void {
  if (!isInView('table')) showPane('cards');
  setText(useNewText.getState() ?? '');
  requestFocus('new-card');
}

/** Adds one card per line. If an unplaced card is selected, they go after it and share its section. */
function addCards(typed: string): void {
  const project = currentProject();
  const selected = project.requirements.get(useSelection.getState().current ?? '');
  const before = selected?.placedIn === undefined ? selected : undefined;
  const nextId = requirementIds(project);
  const lines = typed.split('\n').flatMap((line) => line.trim() || []);
  const requirements = lines.map((text) => ({
    id: nextId(),
    text,
    ...(before?.section && { section: before.section }),
  }));
  if (requirements.length === 0) return;
  if (!edit({ type: 'add-requirements', requirements, after: before?.id })) return;
  selectCards(requirements.map(({ id }) => id));
}

export function NewCard(): ReactNode {
  const t = useT();
  const field = useFocusOnRequest<HTMLTextAreaElement>('new-card');
  const text = useNewText();
  if (text === undefined) return null;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') setText(undefined);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    addCards(text);
    setText('');
  };
  return (
    <div className={styles.new}>
      <TextArea
        ref={field}
        aria-label={t('cards.new.text')}
        placeholder={t('cards.new.example')}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      <Hint>{t('cards.new.hint')}</Hint>
    </div>
  );
}
