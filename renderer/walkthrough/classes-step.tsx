import { type ReactNode, useMemo } from 'react';
import { hasProposedClasses, settleProposals, withParent } from '../../core/actions/class-choices';
import { groupBy, patched } from '../../core/collections';
import { classById, purposeOf } from '../../core/project/classes';
import { isA } from '../../core/project/hierarchy';
import { withBase } from '../../core/project/new-class';
import { classEdits, type ProposedClass, proposeClasses } from '../../core/propose/classes';
import { BASES } from '../../schemas/base';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { Checkbox, Input, Select } from '../ui/fields';
import { ClassName } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import { StepFrame, type StepProps } from './step-frame';
import styles from './walkthrough.module.css';

/** What a person has made of the proposals, by class id. It outlasts the step, for whoever goes back or undoes. */
export interface ClassChoices {
  readonly ticks: ReadonlyMap<string, boolean>;
  readonly edited: ReadonlyMap<string, ProjectClass>;
}

interface Props extends StepProps {
  readonly among?: ReadonlySet<string>;
  readonly choices: ClassChoices;
  onChoose(choices: ClassChoices): void;
}

export function ClassesStep({ frame, onAccept, among, choices, onChoose }: Props): ReactNode {
  const t = useT();
  const project = useProject();
  const proposals = useMemo(() => proposeClasses(project, among), [project, among]);
  const wereLeftOut = useMemo(() => !among && hasProposedClasses(project), [project, among]);
  const { ticks, edited } = choices;
  const drafts = proposals.map((each) => ({ ...each, class: edited.get(each.class.id) ?? each.class }));
  const isWanted = (id: string): boolean => ticks.get(id) ?? !wereLeftOut;
  const settled = settleProposals(project, drafts, isWanted);
  // An AIController has no cards of its own, so it comes and goes with the bodies that it possesses.
  const isTicked = ({ class: { id }, cards }: ProposedClass): boolean =>
    cards.length > 0 || ticks.has(id)
      ? isWanted(id)
      : settled.some((body) => body.class.possessedBy === id && isWanted(body.class.id));
  const chosen = settled.filter(isTicked);
  const grown = { classes: [...project.classes, ...chosen.map((each) => each.class)] };
  const asDrafted = { classes: [...project.classes, ...drafts.map((each) => each.class)] };
  const ticksOf = (isOn: (each: ProposedClass) => boolean): ClassChoices => ({
    edited,
    ticks: new Map([...ticks, ...settled.map((each) => [each.class.id, isOn(each)] as const)]),
  });
  const accept = (): void => {
    onChoose(ticksOf(isTicked));
    onAccept(classEdits(currentProject(), chosen));
  };
  const rows = drafts.flatMap((draft) => settled.find((each) => each.class.id === draft.class.id) ?? []);
  const folderOf = ({ class: { id } }: ProposedClass): string | undefined =>
    proposals.find((each) => each.class.id === id)?.class.folder;
  return (
    <StepFrame {...frame} accept={t('walkthrough.classes.accept', { count: chosen.length })} onAccept={accept}>
      <div className={styles.proposals}>
        <header>
          <h3>{t(rows.length > 0 ? 'walkthrough.classes.title' : 'walkthrough.classes.none')}</h3>
          {wereLeftOut && rows.length > 0 && <Hint>{t('walkthrough.classes.unticked')}</Hint>}
          <Checkbox checked={chosen.length === rows.length} onChange={(isAll) => onChoose(ticksOf(() => isAll))}>
            {t('guess.implied.all')}
          </Checkbox>
        </header>
        {[...groupBy(rows, folderOf)].map(([folder, inFolder]) => (
          <Section key={folder ?? ''} title={folder ?? t('walkthrough.classes.other')}>
            {inFolder.map((proposal) => {
              const { id, possessedBy, attachedTo, ownedBy } = proposal.class;
              const related = Object.entries({ possessedBy, attachedTo: [attachedTo].flat()[0], ownedBy }).flatMap(
                ([kind, other]) => {
                  const name = classById(grown, other)?.name;
                  return name ? t('walkthrough.classes.related', { kind, name }) : [];
                },
              );
              return (
                <ProposalRow
                  key={id}
                  proposal={proposal}
                  parents={grown.classes.filter((each) => !isA(asDrafted, classById(asDrafted, each.id), id))}
                  related={related.join(' · ')}
                  passages={proposal.cards.flatMap((card) => project.requirements.get(card)?.text ?? [])}
                  isChosen={isTicked(proposal)}
                  onToggle={(isOn) => onChoose({ edited, ticks: new Map(ticks).set(id, isOn) })}
                  onChange={(changed) => onChoose({ ticks, edited: new Map(edited).set(id, changed) })}
                />
              );
            })}
          </Section>
        ))}
      </div>
    </StepFrame>
  );
}

interface RowProps {
  readonly proposal: ProposedClass;
  /** The classes that it could derive from. */
  readonly parents: readonly ProjectClass[];
  readonly related: string;
  readonly passages: readonly string[];
  readonly isChosen: boolean;
  onToggle(isChosen: boolean): void;
  onChange(changed: ProjectClass): void;
}

const PASSAGES_IN_TOOLTIP = 6;

function ProposalRow({
  proposal: { term, class: proposed },
  parents,
  related,
  passages,
  isChosen,
  onToggle,
  onChange,
}: RowProps): ReactNode {
  const t = useT();
  // A class's id may be spelled like an engine class, so its option starts with a colon.
  const derive = (option: string): void => {
    const base = BASES.find((each) => each === option);
    const parent = parents.find(({ id }) => `:${id}` === option);
    if (base) onChange(patched(withBase(proposed, base), { parent: undefined }));
    else if (parent) onChange(withParent(proposed, parent));
  };
  return (
    <div data-proposed={proposed.id} className={styles.proposal}>
      <Checkbox checked={isChosen} onChange={onToggle}>
        <ClassName base={proposed.base}>{term}</ClassName>
      </Checkbox>
      <Input
        aria-label={t('walkthrough.classes.name', { term })}
        disabled={!isChosen}
        value={proposed.name}
        onChange={({ target }) => onChange({ ...proposed, name: target.value })}
      />
      <Select
        aria-label={t('walkthrough.classes.base', { term })}
        disabled={!isChosen}
        value={proposed.parent === undefined ? proposed.base : `:${proposed.parent}`}
        options={[
          ...BASES.map((value) => ({ value, label: value, group: t('walkthrough.classes.engine') })),
          ...parents.map(({ id, name }) => ({ value: `:${id}`, label: name, group: t('walkthrough.classes.own') })),
        ]}
        onChange={derive}
      />
      <small title={related}>{related}</small>
      <p title={passages.slice(0, PASSAGES_IN_TOOLTIP).join('\n')}>
        {passages.length > 0 && <small>{t('cards.count', { count: passages.length })} </small>}
        {passages[0] ?? purposeOf(proposed, t)}
      </p>
    </div>
  );
}
