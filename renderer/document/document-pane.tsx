import { clsx } from 'clsx';
import { ArrowDownToDot, FileText, Plus, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import { restoreDocument } from '../../core/edits/document-edits';
import { cardFromPassage, cardsByBlock, type DocumentPosition, markedSpansOf } from '../../core/import/passage';
import { classOf, isUnplaced } from '../../core/project/classes';
import { mainCardOf } from '../../core/project/requirements';
import { message } from '../../messages/translator';
import { blockText, type DesignDocument, type DocumentBlock } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { currentProject, edit, notifyOfStep, useProject } from '../store/project';
import { selectCards, toggleCard, useSelection } from '../store/selection';
import { Button, IconButton } from '../ui/button';
import { Empty } from '../ui/empty';
import { Select } from '../ui/fields';
import { hueOf } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './document-pane.module.css';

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
    const before = currentProject();
    if (!edit({ type: 'remove-document', id: document.id })) return;
    notifyOfStep(message('document.removed', { name: document.name }), (now) => restoreDocument(now, document, before));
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
  const textSelection = useTextSelection(page);
  const byBlock = useMemo(
    () => cardsByBlock(project.requirements.values(), document.id),
    [project.requirements, document.id],
  );
  const indices = useMemo(() => [...document.blocks.keys()], [document]);
  const cards = [...new Set([...byBlock.values()].flat())];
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
    const isOwnKey = event.key === 'Enter' ? textSelection !== undefined : /^Arrow(Up|Down)$/.test(event.key);
    if (event.shiftKey || !isOwnKey) return;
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

interface BlockViewProps {
  readonly project: Project;
  readonly block: DocumentBlock | undefined;
  readonly index: number;
  /** The cards that were made from this block. */
  readonly cards: readonly Requirement[];
}

const MAX_INDENT = 5;

/** The element contains only the block's text, so an offset in the DOM equals an offset in the block. */
export function BlockView({ project, block, index, cards }: BlockViewProps): ReactNode {
  const current = useSelection((selection) => cards.find(({ id }) => id === selection.current)?.id);
  const text = block ? blockText(block) : '';
  if (!block || !text) return null;
  return (
    <div
      data-block={index}
      className={clsx(styles.block, styles[block.type], block.type === 'row' && block.header && styles.header)}
      style={{ '--depth': block.type === 'item' ? Math.min(block.depth, MAX_INDENT) : undefined }}
      {...(block.type === 'heading' && { role: 'heading', 'aria-level': block.level })}
    >
      {markedSpansOf(index, text.length, cards, current).map(({ range, card }) =>
        card ? (
          <HighlightedPassage key={range[0]} project={project} card={card} text={text.slice(...range)} />
        ) : (
          text.slice(...range)
        ),
      )}
    </div>
  );
}

function HighlightedPassage({ project, card, text }: { project: Project; card: Requirement; text: string }): ReactNode {
  const t = useT();
  const isSelected = useSelection(({ cards }) => cards.has(card.id));
  const main = mainCardOf(project, card);
  const holder = classOf(project, main);
  const state = holder ? 'placed' : main.skip ? 'aside' : 'unplaced';
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move from passage to passage
    <mark
      data-passage={card.id}
      data-state={state}
      data-label={holder?.base}
      aria-current={isSelected}
      title={`${card.id} · ${holder?.name ?? t(main.skip ? 'import.set-aside' : 'document.not-placed')}`}
      className={styles.passage}
      style={holder && hueOf(holder.base)}
      onClick={({ ctrlKey, metaKey }) => {
        if (!getSelection()?.isCollapsed) return;
        if (ctrlKey || metaKey) toggleCard(card.id);
        else selectCards([card.id]);
      }}
    >
      {text}
    </mark>
  );
}

interface TextSelection {
  readonly from: DocumentPosition;
  readonly to: DocumentPosition;
}

/** Returns the browser's text selection as block positions, or `undefined` if no text in `page` is selected. */
function useTextSelection(page: RefObject<HTMLElement | null>): TextSelection | undefined {
  const [selected, setSelected] = useState<TextSelection>();
  useEffect(() => {
    const update = (): void => setSelected(page.current ? selectionIn(page.current) : undefined);
    document.addEventListener('selectionchange', update);
    return () => document.removeEventListener('selectionchange', update);
  }, [page]);
  return selected;
}

function selectionIn(page: HTMLElement): TextSelection | undefined {
  const selection = getSelection();
  if (!selection?.toString().trim() || !page.contains(selection.anchorNode)) return undefined;
  const range = selection.getRangeAt(0);
  const blocks = [...page.querySelectorAll<HTMLElement>('[data-block]')].filter((block) => range.intersectsNode(block));
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return undefined;
  return {
    from: positionIn(first, range.startContainer, range.startOffset) ?? {
      block: Number(first.dataset.block),
      offset: 0,
    },
    to: positionIn(last, range.endContainer, range.endOffset) ?? {
      block: Number(last.dataset.block),
      offset: Infinity,
    },
  };
}

function positionIn(block: HTMLElement, node: Node, offset: number): DocumentPosition | undefined {
  if (!block.contains(node)) return undefined;
  const before = new Range();
  before.setStart(block, 0);
  before.setEnd(node, offset);
  return { block: Number(block.dataset.block), offset: before.toString().length };
}
