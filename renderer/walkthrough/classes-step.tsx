import { type ReactNode, useMemo, useState } from 'react';
import { groupBy, idsOf, toggled } from '../../core/collections';
import { classById, purposeOf } from '../../core/project/classes';
import { withBase } from '../../core/project/new-class';
import { classEdits, type ProposedClass, proposeClasses } from '../../core/propose/classes';
import { BASES } from '../../schemas/base';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { Checkbox, Input, Select } from '../ui/fields';
import { ClassName } from '../ui/marks';
import { Section } from '../ui/section';
import { StepFrame, type StepProps } from './step-frame';
import styles from './walkthrough.module.css';

export function ClassesStep({ frame, onAccept, among }: StepProps & { among?: ReadonlySet<string> }): ReactNode {
  const t = useT();
  const project = useProject();
  const proposals = useMemo(() => proposeClasses(project, among), [project, among]);
  const [declined, setDeclined] = useState<ReadonlySet<string>>(new Set());
  const [edited, setEdited] = useState<ReadonlyMap<string, ProjectClass>>(new Map());
  const all = proposals.map((each) => ({ ...each, class: edited.get(each.class.id) ?? each.class }));
  const chosen = all.filter((each) => !declined.has(each.class.id));
  const nameOf = (id: string | undefined): string | undefined =>
    (chosen.find((each) => each.class.id === id)?.class ?? classById(project, id))?.name;
  const accept = (): void => onAccept(classEdits(currentProject(), chosen));
  return (
    <StepFrame {...frame} accept={t('walkthrough.classes.accept', { count: chosen.length })} onAccept={accept}>
      <div className={styles.proposals}>
        <header>
          <h3>{t(all.length > 0 ? 'walkthrough.classes.title' : 'walkthrough.classes.none')}</h3>
          <Checkbox
            checked={declined.size === 0}
            onChange={(isAll) => setDeclined(isAll ? new Set() : idsOf(all.map((each) => each.class)))}
          >
            {t('guess.implied.all')}
          </Checkbox>
        </header>
        {[...groupBy(all, (each) => each.class.folder)].map(([folder, inFolder]) => (
          <Section key={folder ?? ''} title={folder ?? t('walkthrough.classes.other')}>
            {inFolder.map((proposal) => {
              const { id, parent, attachedTo, ownedBy } = proposal.class;
              const related = Object.entries({ parent, attachedTo: [attachedTo].flat()[0], ownedBy }).flatMap(
                ([kind, other]) => {
                  const name = nameOf(other);
                  return name ? t('walkthrough.classes.related', { kind, name }) : [];
                },
              );
              return (
                <ProposalRow
                  key={id}
                  proposal={proposal}
                  related={related.join(' · ')}
                  passages={proposal.cards.flatMap((card) => project.requirements.get(card)?.text ?? [])}
                  isChosen={!declined.has(id)}
                  onToggle={() => setDeclined(toggled(declined, id))}
                  onChange={(changed) => setEdited(new Map(edited).set(id, changed))}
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
  readonly related: string;
  readonly passages: readonly string[];
  readonly isChosen: boolean;
  onToggle(): void;
  onChange(changed: ProjectClass): void;
}

const PASSAGES_IN_TOOLTIP = 6;

function ProposalRow({
  proposal: { term, class: proposed },
  related,
  passages,
  isChosen,
  onToggle,
  onChange,
}: RowProps): ReactNode {
  const t = useT();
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
        value={proposed.base}
        options={BASES.map((value) => ({ value, label: value }))}
        onChange={(base) => onChange(withBase(proposed, base))}
      />
      <small title={related}>{related}</small>
      <p title={passages.slice(0, PASSAGES_IN_TOOLTIP).join('\n')}>
        {passages.length > 0 && <small>{t('cards.count', { count: passages.length })} </small>}
        {passages[0] ?? purposeOf(proposed, t)}
      </p>
    </div>
  );
}
