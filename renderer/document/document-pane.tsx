import { ArrowDownToDot, FileText, Plus, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { cardFromPassage } from '../../core/cards/card-from-passage';
import { cardsByBlock } from '../../core/cards/marked-text';
import { isUnplaced } from '../../core/project/classes';
import { message } from '../../messages/translator';
import type { DesignDocument } from '../../schemas/outline';
import type { Requirement } from '../../schemas/requirement';
import { runCommand } from '../commands/run-command';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit, undo, useProject } from '../store/project';
import { selectCards, useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { Select } from '../ui/fields';
import { WindowedList } from '../ui/windowed-list';
import { BlockView } from './block-view';
import styles from './document-pane.module.css';
import { useChosenText } from './use-chosen-text';

/** Shows the design document, with each passage tinted in the colour of its card's class. */
export function DocumentPane(): ReactNode {
  const t = useT();
  const documents = useProject((project) => project.documents);
  const current = useSelection((selection) => selection.current);
  const sourceDocument = useProject(({ requirements }) =>
    current === undefined ? undefined : requirements.get(current)?.source?.document,
  );
  const [shown, setShown] = useState(sourceDocument);
  useEffect(() => {
    if (sourceDocument !== undefined) setShown(sourceDocument);
  }, [sourceDocument]);
  const document = documents.find(({ id }) => id === shown) ?? documents[0];
  if (!document) {
    return (
      <Empty title={t('document.none')} hint={t('document.none.hint')}>
        <Button icon={FileText} onClick={() => runCommand('import.document')}>
          {t('import.command')}
        </Button>
      </Empty>
    );
  }
  const remove = (): void => {
    if (!edit({ type: 'remove-document', id: document.id })) return;
    notify(message('document.removed', { name: document.name }), {
      action: { label: message('document.undo'), perform: undo },
    });
  };
  return (
    <>
      <div className={styles.bar}>
        <Select
          aria-label={t('document.pane')}
          value={document.id}
          options={documents.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setShown}
        />
        <IconButton icon={Trash2} label={t('document.remove')} onClick={remove} />
      </div>
      <DocumentText key={document.id} document={document} current={current} />
    </>
  );
}

function DocumentText({ document, current }: { document: DesignDocument; current: string | undefined }): ReactNode {
  const t = useT();
  const project = useProject();
  const page = useRef<HTMLDivElement>(null);
  const textSelection = useChosenText(page);
  const byBlock = useMemo(
    () => cardsByBlock(project.requirements.values(), document.id),
    [project.requirements, document.id],
  );
  const indices = useMemo(() => [...document.blocks.keys()], [document]);
  const cards = [...byBlock.values()].flat();
  const isOpen = (card: Requirement): boolean => isUnplaced(project, card);
  const open = cards.filter(isOpen);
  const at = cards.findIndex(({ id }) => id === current);
  const source = cards[at]?.source;

  const select = (card: Requirement | undefined): void => card && selectCards([card.id]);
  const makeCard = (): void => {
    const made = textSelection && cardFromPassage(currentProject(), document, textSelection.from, textSelection.to);
    if (!made) return;
    if (!edit(made.edit)) return;
    selectCards([made.id]);
    getSelection()?.removeAllRanges();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.shiftKey || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') makeCard();
    else select(cards[event.key === 'ArrowDown' ? at + 1 : at - 1]);
  };

  return (
    <>
      <div ref={page} className={styles.page}>
        <WindowedList
          role="document"
          aria-label={document.name}
          tabIndex={0}
          items={indices}
          rowHeight={44}
          keyOf={String}
          reveal={source?.block ?? -1}
          onKeyDown={onKeyDown}
        >
          {(index) => (
            <BlockView
              project={project}
              block={document.blocks[index]}
              index={index}
              cards={byBlock.get(index) ?? []}
            />
          )}
        </WindowedList>
      </div>
      <div className={styles.foot}>
        {textSelection ? (
          <Button look="primary" icon={Plus} onPointerDown={(event) => event.preventDefault()} onClick={makeCard}>
            {t('document.make-card')}
          </Button>
        ) : (
          <>
            <p>
              <strong>{t('document.unplaced', { count: open.length })}</strong>
              {t('document.hint')}
            </p>
            <IconButton
              icon={ArrowDownToDot}
              label={t('document.next-unplaced')}
              disabled={open.length === 0}
              onClick={() => select(cards.slice(at + 1).find(isOpen) ?? open[0])}
            />
          </>
        )}
      </div>
    </>
  );
}
