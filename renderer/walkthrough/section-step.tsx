import { clsx } from 'clsx';
import { Archive, Plus } from 'lucide-react';
import type { KeyboardEvent, MouseEvent } from 'react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import {
  type CardSection,
  type Destination,
  planSection,
  type SectionPlan,
  sectionEdits,
} from '../../core/actions/sections';
import { analyse } from '../../core/analysis/analyse';
import { verdictOn } from '../../core/analysis/verdict';
import { toggled } from '../../core/collections';
import { documentOf } from '../../core/document/sections';
import { applyEdits } from '../../core/edits/apply-edits';
import { rangesOf } from '../../core/import/draft';
import { isGone } from '../../core/import/passage';
import { classById } from '../../core/project/classes';
import type { Assessment } from '../../core/rules/finding';
import { targetLabel } from '../../core/rules/suggestion';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { askForClass } from '../board/add-class';
import { ClassPicker } from '../cards/class-picker';
import { BlockView } from '../document/document-pane';
import { keyedClasses, useChosenMap } from '../store/map';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Empty } from '../ui/empty';
import { Chip, ToneIcon } from '../ui/marks';
import { Hint, Key } from '../ui/section';
import { StepFrame, type StepProps } from './step-frame';
import styles from './walkthrough.module.css';

/** One section beside its text. A key or a class acts on the selected cards, or else places the whole section. */
export function SectionStep({ section, frame, onAccept }: StepProps & { section: CardSection }): ReactNode {
  const t = useT();
  const project = useProject();
  const map = useChosenMap();
  const [chosen, setChosen] = useState<ReadonlyMap<string, Destination>>(new Map());
  const [selected, setSelected] = useState<readonly string[]>([]);
  const [pointed, setPointed] = useState<ProjectClass>();
  const list = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  const cards = useMemo(() => section.ids.flatMap((id) => analyse(project).cards.get(id) ?? []), [project, section]);
  const inHand = useMemo(() => {
    const picked = cards.filter(({ requirement }) => selected.includes(requirement.id));
    return picked.length > 0 ? picked : cards;
  }, [cards, selected]);
  const withSelected = (to: Destination): Map<string, Destination> =>
    new Map([...chosen, ...selected.map((id) => [id, to] as const)]);
  const planWith = (to: Destination | undefined): SectionPlan => {
    // A chosen class may have been edited or undone since.
    const current = (each: Destination): Destination | undefined =>
      typeof each === 'string' ? each : classById(currentProject(), each.id);
    const forCards = [...(to && selected.length > 0 ? withSelected(to) : chosen)].flatMap(([id, each]) => {
      const destination = current(each);
      return destination ? [[id, destination] as const] : [];
    });
    return planSection(currentProject(), section.ids, map, {
      home: selected.length > 0 ? undefined : to,
      cards: new Map(forCards),
    });
  };
  const plan = planWith(pointed);
  const accept = (to?: Destination): void => onAccept(sectionEdits(currentProject(), planWith(to)));
  const choose = (to: Destination): void => {
    if (selected.length === 0) accept(to);
    else setChosen(withSelected(to));
    list.current?.focus();
  };
  const chooseNewClass = async (): Promise<void> => {
    const asked = await askForClass(inHand.map(({ requirement }) => requirement.id));
    if (!asked) return;
    const { created, edits } = asked;
    if (selected.length > 0) {
      if (frame.edit(edits)) choose(created);
      return;
    }
    const grown = applyEdits(currentProject(), edits);
    onAccept([
      ...edits,
      ...sectionEdits(grown, planSection(grown, section.ids, map, { home: created, cards: chosen })),
    ]);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    const numbered = keyedClasses()[Number(key) - 1];
    if (ctrlKey || metaKey || altKey) return;
    if (step) {
      const next = section.ids[Math.min(section.ids.indexOf(selected.at(-1) ?? '') + step, section.ids.length - 1)];
      setSelected(next === undefined ? [] : [...(shiftKey ? selected.filter((id) => id !== next) : []), next]);
    } else if (numbered) choose(numbered);
    else if (key.toLowerCase() === 'x') choose('aside');
    else if (key.toLowerCase() === 'n') void attempt(chooseNewClass);
    else if (key === '/') search.current?.focus();
    else if (key === 'Enter') accept();
    else return;
    event.preventDefault();
  };
  const select = (id: string, { shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    const [from = 0, to = 0] = [selected.at(-1) ?? id, id]
      .map((each) => section.ids.indexOf(each))
      .sort((a, b) => a - b);
    if (shiftKey) setSelected([...new Set([...selected, ...section.ids.slice(from, to + 1)])]);
    else setSelected([...toggled(new Set(ctrlKey || metaKey ? selected : selected.filter((each) => each === id)), id)]);
  };

  const exceptions = [...plan.destinations.values()].filter((to) => to !== plan.home).length;
  const decided = [...plan.destinations.values()].filter(Boolean).length;
  const hasSubsections = new Set(cards.map(({ requirement }) => requirement.section)).size > 1;
  const activeId = selected.at(-1);
  return (
    <StepFrame
      {...frame}
      accept={decided > 0 ? t('walkthrough.section.accept', { count: decided }) : t('walkthrough.section.leave')}
      onAccept={() => accept()}
      focus={list}
    >
      <div className={styles.section}>
        <SectionText cards={cards} />
        <div className={styles.plan}>
          <header>
            <h3 title={section.title}>{section.title || t('cards.no-section')}</h3>
            <DestinationChip project={project} to={plan.home} />
            {exceptions > 0 && <small>{t('walkthrough.section.exceptions', { count: exceptions })}</small>}
          </header>
          <div
            ref={list}
            role="listbox"
            tabIndex={0}
            aria-label={t('walkthrough.section.cards')}
            aria-multiselectable
            aria-activedescendant={activeId && `planned-${activeId}`}
            onKeyDown={onKeyDown}
          >
            {cards.map((card, index) => {
              const { id, section: heading } = card.requirement;
              const to = plan.destinations.get(id);
              return (
                <PlannedCard
                  key={id}
                  card={card}
                  heading={hasSubsections && heading !== cards[index - 1]?.requirement.section ? heading : undefined}
                  to={to}
                  isException={to !== plan.home}
                  isSelected={selected.includes(id)}
                  isActive={id === activeId}
                  onClick={(event) => select(id, event)}
                />
              );
            })}
          </div>
          <Hint>{t('walkthrough.section.keys')}</Hint>
        </div>
        <div className={styles.classes}>
          <h3>
            {selected.length > 0
              ? t('walkthrough.section.put-cards', { count: selected.length })
              : t('walkthrough.section.put-all')}
          </h3>
          <ClassPicker cards={inHand} input={search} onPick={choose} onPoint={setPointed} />
          <Button icon={Plus} onClick={() => attempt(chooseNewClass)}>
            {t('walkthrough.section.new-class')} <Key>N</Key>
          </Button>
          <Button icon={Archive} onClick={() => choose('aside')}>
            {t('walkthrough.aside')} <Key>X</Key>
          </Button>
        </div>
      </div>
    </StepFrame>
  );
}

/** The passages that the cards came from, with the heading or the lines just before them. */
function SectionText({ cards }: { cards: readonly Assessment[] }): ReactNode {
  const t = useT();
  const project = useProject();
  const sources = cards.flatMap(({ requirement: { source } }) => (source && !isGone(source) ? source : []));
  const document = documentOf(project, sources[0]);
  if (!document) return <Empty title={t('document.none')} />;
  const own = sources
    .filter((source) => source.document === document.id)
    .flatMap(rangesOf)
    .map(({ block }) => block);
  const shown = [...new Set(own.flatMap((block) => [block - 2, block - 1, block]))]
    .filter((block) => block >= 0)
    .sort((a, b) => a - b);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div role="document" aria-label={document.name} tabIndex={0} className={styles.text}>
      {shown.map((index) => (
        <div key={index} className={clsx(own.includes(index) && styles.own)}>
          <BlockView project={project} block={document.blocks[index]} index={index} cards={[]} />
        </div>
      ))}
    </div>
  );
}

interface PlannedCardProps {
  readonly card: Assessment;
  /** The subsection that starts with this card. */
  readonly heading: string | undefined;
  readonly to: Destination | undefined;
  readonly isException: boolean;
  readonly isSelected: boolean;
  readonly isActive: boolean;
  onClick(event: MouseEvent): void;
}

function PlannedCard({ card, heading, to, isException, isSelected, isActive, onClick }: PlannedCardProps): ReactNode {
  const t = useT();
  const project = useProject();
  const { id, text } = card.requirement;
  const verdict = typeof to === 'object' ? verdictOn(project, card, to) : undefined;
  const problem = verdict?.tone === 'error' || verdict?.tone === 'warning' ? verdict : undefined;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: its list holds the focus and takes the keys
    <div
      ref={(row) => void (isActive && row?.scrollIntoView({ block: 'nearest' }))}
      id={`planned-${id}`}
      role="option"
      aria-selected={isSelected}
      data-planned={id}
      className={clsx(styles.planned, to === 'aside' && styles.isAside, isException && styles.exception)}
      onClick={onClick}
    >
      {heading && <strong>{heading}</strong>}
      <p>{text}</p>
      <DestinationChip project={project} to={to} />
      {problem && (
        <small>
          <ToneIcon tone={problem.tone} /> {t(problem.reason)}
        </small>
      )}
    </div>
  );
}

function DestinationChip({ project, to }: { project: Project; to: Destination | undefined }): ReactNode {
  const t = useT();
  if (to === undefined) return <Chip dashed>{t('walkthrough.undecided')}</Chip>;
  if (to === 'aside') return <Chip>{t('walkthrough.aside')}</Chip>;
  const { base, name } = targetLabel(project, to);
  return <Chip base={base}>{name}</Chip>;
}
