import { Archive, Trash2 } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { setStatus } from '../../core/actions/card-actions';
import { titleOfCard } from '../../core/naming/plain-name';
import { assigneesOf, sectionsOf, tagsOf } from '../../core/project/requirements';
import type { RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { type Requirement, STATUSES } from '../../schemas/requirement';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { Button } from '../ui/button';
import { Field, Select, splitList, TextField } from '../ui/fields';
import { Row, Section } from '../ui/section';
import styles from './inspector.module.css';
import { commonValue } from './needs-editor';

export function CardLabels({ requirements }: { requirements: readonly Requirement[] }): ReactNode {
  const t = useT();
  const change = (of: (requirement: Requirement) => Omit<RequirementChange, 'id'>): boolean =>
    edit({ type: 'change-requirements', changes: requirements.map((each) => ({ ...of(each), id: each.id })) });

  // With several cards selected, the field edits the tags that they share, and each card keeps its other tags.
  const common = (requirements[0]?.tags ?? []).filter((tag) => requirements.every(({ tags }) => tags?.includes(tag)));
  const retag = (typed = ''): boolean =>
    change(({ tags = [] }) => {
      const next = [...new Set([...tags.filter((tag) => !common.includes(tag)), ...splitList(typed)])];
      return { tags: next.length > 0 ? next : null };
    });

  const only = requirements.length === 1 ? requirements[0] : undefined;
  const status = commonValue(requirements, (each) => each.status ?? 'proposed');
  return (
    <Section title={t('inspector.labels')}>
      {only && (
        <Field label={t('contract.column.title')}>
          <TextField
            value={only.title ?? ''}
            placeholder={titleOfCard(only)}
            onCommit={(title) => change(() => ({ title: title.trim() || null }))}
          />
        </Field>
      )}
      <LabelField label={t('inspector.tags')} value={common.join(', ')} known={tagsOf} onCommit={retag} />
      <LabelField
        label={t('inspector.section')}
        value={commonValue(requirements, ({ section }) => section)}
        known={sectionsOf}
        onCommit={(section) => change(() => ({ section: section ?? null }))}
      />
      <div className={styles.halves}>
        <LabelField
          label={t('inspector.owner')}
          value={commonValue(requirements, ({ owner }) => owner)}
          known={assigneesOf}
          onCommit={(owner) => change(() => ({ owner: owner ?? null }))}
        />
        <Field label={t('inspector.status')}>
          <Select
            value={status ?? ''}
            options={[
              ...(status ? [] : [{ value: '' as const, label: t('inspector.mixed') }]),
              ...STATUSES.map((value) => ({ value, label: t(`status.${value}`) })),
            ]}
            onChange={(next) =>
              next &&
              edit(
                setStatus(
                  currentProject(),
                  requirements.map(({ id }) => id),
                  next,
                ),
              )
            }
          />
        </Field>
      </div>
      <Row>
        <Button
          small
          icon={Archive}
          disabled={requirements.every(({ skip }) => skip)}
          onClick={() => runCommand('card.set-aside')}
        >
          {t('cards.set-aside')}
        </Button>
        <Button small look="danger" icon={Trash2} onClick={() => runCommand('card.delete')}>
          {t('cards.delete')}
        </Button>
      </Row>
    </Section>
  );
}

const MAX_SUGGESTIONS = 200;

interface Props {
  readonly label: string;
  readonly value: string | undefined;
  /** Returns the values that the project already uses, which are suggested while typing. */
  known(project: Project): readonly string[];
  onCommit(value: string | undefined): void;
}

export function LabelField({ label, value = '', known, onCommit }: Props): ReactNode {
  const list = useId();
  const [suggestions, setSuggestions] = useState<readonly string[]>([]);
  return (
    <Field label={label}>
      <TextField
        list={list}
        value={value}
        onFocus={() => setSuggestions(known(currentProject()).slice(0, MAX_SUGGESTIONS))}
        onCommit={(typed) => onCommit(typed.trim() || undefined)}
      />
      <datalist id={list}>
        {suggestions.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </Field>
  );
}
