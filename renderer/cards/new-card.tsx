import { type KeyboardEvent, type ReactNode, useState } from 'react';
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
import { clearFilter } from './lists';

const useIsWriting = create(() => false);

export function startNewCard(): void {
  if (!isInView('table')) showPane('cards');
  useIsWriting.setState(true, true);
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
  clearFilter();
  selectCards(requirements.map(({ id }) => id));
}

export function NewCard(): ReactNode {
  return useIsWriting() && <NewCardField />;
}

function NewCardField(): ReactNode {
  const t = useT();
  const [text, setText] = useState('');
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') useIsWriting.setState(false, true);
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    addCards(text);
    setText('');
  };
  return (
    <div className={styles.new}>
      <TextArea
        ref={useFocusOnRequest<HTMLTextAreaElement>('new-card')}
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
