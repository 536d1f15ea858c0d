import { ChevronLeft, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { dutiesOf } from '../../core/analysis/duties-of';
import { groupBy } from '../../core/collections';
import { memberOf } from '../../core/contract/member';
import { titleOfCard } from '../../core/naming/plain-name';
import { requirementIds } from '../../core/project/ids';
import { cardsIn, inheritanceOf } from '../../core/project/inheritance';
import { linksOf } from '../../core/project/requirements';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { useDrag } from '../cards/drag';
import { ClassLink } from '../classes/class-link';
import { isComposing } from '../commands/keys';
import { LinkRows } from '../links/links-section';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { selectCards } from '../store/selection';
import { Button } from '../ui/button';
import { Input, LongTextField } from '../ui/fields';
import { ClassName, hueOf } from '../ui/marks';
import { Key, Section } from '../ui/section';
import { CardLine } from './card-line';
import styles from './class-page.module.css';
import { openClass } from './folds';

/** All of one class, in place of the board. Whatever is selected on it is also in the inspector. */
export function ClassPage({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const { id, base, name, purpose } = projectClass;
  const isDropTarget = useDrag(({ over }) => over?.classId === id);
  const cards = cardsIn(project, projectClass);
  const byKind = groupBy(cards, (card) => (memberOf(project, card.id) ? 'members' : 'responsibilities'));
  const lineage = inheritanceOf(project, projectClass);
  const page = useRef<HTMLElement>(null);
  // The title that had the focus went with the board.
  useEffect(() => {
    if (document.activeElement === document.body) page.current?.focus();
  }, []);
  return (
    <section
      ref={page}
      tabIndex={-1}
      aria-label={name}
      data-class={id}
      data-base={base}
      data-drop-target={isDropTarget}
      style={hueOf(base)}
      className={styles.page}
    >
      <header>
        <Button look="quiet" icon={ChevronLeft} onClick={() => openClass(undefined)}>
          {t('board.title')} <Key>Esc</Key>
        </Button>
        <h2>
          <ClassName base={base}>{name}</ClassName>
        </h2>
        <span>: {[...lineage.map(({ from }) => from.name), base].join(' : ')}</span>
      </header>
      <div className={styles.columns}>
        <div>
          <LongTextField
            aria-label={t('class.page.purpose', { name })}
            value={purpose ?? ''}
            placeholder={t(`base.${base}.summary`)}
            onCommit={(typed) => edit({ type: 'change-class', change: { id, purpose: typed.trim() || null } })}
          />
          <Cards title={t('class.page.members')} cards={byKind.get('members')} />
          <Cards title={t('class.page.responsibilities')} cards={byKind.get('responsibilities')} />
          <NewCardField placedIn={id} />
          {lineage.map(({ from, cards: inherited }) => (
            <Cards key={from.id} title={t('class.inherits')} aside={<ClassLink to={from} />} cards={inherited} />
          ))}
        </div>
        <div>
          <Duties cards={cards} />
          <Links cards={cards} />
        </div>
      </div>
    </section>
  );
}

const PAGE = 100;

/** Shows the first of a long list, and more when asked. */
function Paged<Item>({ items, children }: { items: readonly Item[]; children(item: Item): ReactNode }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul className={styles.list}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button small look="quiet" onClick={() => setShown(shown * 2)}>
          {t('board.more', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}

function Cards({
  title,
  aside,
  cards = [],
}: {
  title: string;
  aside?: ReactNode;
  cards?: readonly Requirement[];
}): ReactNode {
  if (cards.length === 0) return null;
  return (
    <Section title={title} aside={aside}>
      <Paged items={cards}>{({ id }) => <CardLine key={id} id={id} />}</Paged>
    </Section>
  );
}

function NewCardField({ placedIn }: { placedIn: string }): ReactNode {
  const t = useT();
  const [text, setText] = useState('');
  const add = (): void => {
    const id = requirementIds(currentProject())();
    if (!text.trim() || !edit({ type: 'add-requirements', requirements: [{ id, text: text.trim(), placedIn }] }))
      return;
    selectCards([id]);
    setText('');
  };
  return (
    <div className={styles.add}>
      <Input
        aria-label={t('class.page.add')}
        placeholder={t('class.page.add')}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !isComposing(nativeEvent) && add()}
      />
      <Button icon={Plus} disabled={!text.trim()} onClick={add}>
        {t('cards.new')}
      </Button>
    </div>
  );
}

function CardButton({ card }: { card: Requirement }): ReactNode {
  return (
    <button type="button" className={styles.reference} title={card.text} onClick={() => selectCards([card.id])}>
      {titleOfCard(card)}
    </button>
  );
}

const MOST_CARDS_OF_A_DUTY = 12;

/** Each duty once, with the cards that ask for it. A duty changes with those cards' needs. */
function Duties({ cards }: { cards: readonly Requirement[] }): ReactNode {
  const t = useT();
  const project = useProject();
  const duties = groupBy(
    cards.flatMap((card) => dutiesOf(project, card.id).map(({ id }) => ({ id, card }))),
    ({ id }) => id,
  );
  if (duties.size === 0) return null;
  return (
    <Section title={t('class.page.duties')}>
      <ul className={styles.duties}>
        {[...duties].map(([duty, asking]) => (
          <li key={duty}>
            <p>{t(`duty.${duty}`)}</p>
            {asking.slice(0, MOST_CARDS_OF_A_DUTY).map(({ card }) => (
              <CardButton key={card.id} card={card} />
            ))}
            {asking.length > MOST_CARDS_OF_A_DUTY && (
              <small>{t('board.more', { count: asking.length - MOST_CARDS_OF_A_DUTY })}</small>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Links({ cards }: { cards: readonly Requirement[] }): ReactNode {
  const t = useT();
  const project = useProject();
  const linked = cards.filter(({ id }) => linksOf(project, id).length > 0);
  if (linked.length === 0) return null;
  return (
    <Section title={t('links.title')}>
      <Paged items={linked}>
        {(card) => (
          <li key={card.id}>
            <CardButton card={card} />
            <LinkRows links={linksOf(project, card.id)} of={card.id} />
          </li>
        )}
      </Paged>
    </Section>
  );
}
