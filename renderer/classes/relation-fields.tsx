import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { classById } from '../../core/project/classes';
import { attachmentsOf, lineageOf } from '../../core/project/hierarchy';
import { attachedToValue, hasRelation, relationChoices } from '../../core/project/relation-choices';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { IconButton } from '../ui/button';
import { Field, Select } from '../ui/fields';
import { Hint } from '../ui/section';
import { ClassLink } from './class-link';
import styles from './classes.module.css';

interface Props {
  readonly projectClass: ProjectClass;
}

const optionOf = ({ id, name }: ProjectClass): { value: string; label: string } => ({ value: id, label: name });

/** A field shows only if it is set, or if there is something to choose for this base. */
export function RelationFields({ projectClass }: Props): ReactNode {
  const t = useT();
  const { base, attachedTo } = projectClass;
  return (
    <>
      <Relation
        projectClass={projectClass}
        field="parent"
        label={t('class.parent')}
        none={t('class.parent.none', { base })}
      />
      <Relation
        projectClass={projectClass}
        field="possessedBy"
        label={t('class.possessed-by')}
        none={t('class.possessed-by.none')}
      />
      <Relation
        projectClass={projectClass}
        field="ownedBy"
        label={t('class.owned-by')}
        none={t('class.owned-by.none')}
      />
      {(attachedTo !== undefined || hasRelation(projectClass, 'attachedTo')) && (
        <Attachments projectClass={projectClass} />
      )}
    </>
  );
}

interface RelationProps extends Props {
  readonly field: 'parent' | 'possessedBy' | 'ownedBy';
  readonly label: string;
  /** What an empty field means when no parent sets it. */
  readonly none: string;
}

function Relation({ projectClass, field, label, none }: RelationProps): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const project = { classes };
  const current = classById(project, projectClass[field]);
  const choices = relationChoices(project, projectClass, field);
  const ancestors = field === 'parent' ? [] : lineageOf(project, projectClass).slice(1);
  const source = ancestors.find((each) => each[field] !== undefined);
  const inherited = classById(project, source?.[field]);
  // A body is a player's unless it is said otherwise, so a lone PlayerController is no choice.
  const isObvious = field === 'possessedBy' && choices.length === 1 && choices[0]?.base === 'PlayerController';
  if (!current && !inherited && (choices.length === 0 || isObvious)) return null;
  const empty = source && inherited ? t('class.from-parent', { name: inherited.name, parent: source.name }) : none;
  const listed = current && !choices.includes(current) ? [current, ...choices] : choices;
  return (
    <Field label={label}>
      <Select
        value={current?.id ?? ''}
        options={[{ value: '', label: empty }, ...listed.map(optionOf)]}
        onChange={(id) => edit({ type: 'change-class', change: { id: projectClass.id, [field]: id || null } })}
      />
    </Field>
  );
}

function Attachments({ projectClass }: Props): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const owners = attachmentsOf({ classes }, projectClass);
  const choices = relationChoices({ classes }, projectClass, 'attachedTo').filter((each) => !owners.includes(each));
  const ids = owners.map(({ id }) => id);
  const attach = (to: readonly string[]): boolean =>
    edit({ type: 'change-class', change: { id: projectClass.id, attachedTo: attachedToValue(to) } });
  return (
    <ul className={styles.list} aria-label={t('class.attached-to')}>
      <li className={styles.label}>{t('class.attached-to')}</li>
      {owners.map((owner) => (
        <li key={owner.id}>
          <ClassLink to={owner} />
          {projectClass.attachedTo !== undefined && (
            <IconButton
              small
              className={styles.end}
              icon={X}
              label={t('class.detach', { name: owner.name })}
              onClick={() => attach(ids.filter((id) => id !== owner.id))}
            />
          )}
        </li>
      ))}
      {choices.length > 0 && (
        <li>
          <Select
            className={styles.wide}
            aria-label={t('class.attach')}
            value=""
            options={[
              { value: '', label: t(owners.length > 0 ? 'class.attach.more' : 'class.attach') },
              ...choices.map(optionOf),
            ]}
            onChange={(id) => id && attach([...ids, id])}
          />
        </li>
      )}
      {choices.length + owners.length === 0 && (
        <li>
          <Hint>{t('class.attach.nothing')}</Hint>
        </li>
      )}
    </ul>
  );
}
