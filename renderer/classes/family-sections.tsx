import type { ReactNode } from 'react';
import { attachmentsOf, childrenOf } from '../../core/project/hierarchy';
import { type Inheritance, inheritanceOf } from '../../core/project/inheritance';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { selectCards } from '../store/selection';
import { Section } from '../ui/section';
import { ClassLink } from './class-link';
import styles from './classes.module.css';

const LABELS = {
  possessedBy: 'class.possessed-by',
  ownedBy: 'class.owned-by',
  attachedTo: 'class.attached-to',
} as const;

/** A class's subclasses, what is attached to it and what it inherits. Each shows only if there is any. */
export function FamilySections({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  const t = useT();
  const project = useProject();
  const inheritance = inheritanceOf(project, projectClass);
  const parts = project.classes.filter((each) => attachmentsOf(project, each).includes(projectClass));
  return (
    <>
      <ClassList title={t('class.children')} classes={childrenOf(project, projectClass)} />
      <ClassList title={t('class.parts')} classes={parts} />
      {inheritance.length > 0 && (
        <Section title={t('class.inherits')}>
          {inheritance.map((each) => (
            <Inherited key={each.from.id} {...each} />
          ))}
        </Section>
      )}
    </>
  );
}

function ClassList({ title, classes }: { title: string; classes: readonly ProjectClass[] }): ReactNode {
  if (classes.length === 0) return null;
  return (
    <Section title={title}>
      <div className={styles.wrap}>
        {classes.map((each) => (
          <ClassLink key={each.id} to={each} />
        ))}
      </div>
    </Section>
  );
}

function Inherited({ from, cards, parts, relations }: Inheritance): ReactNode {
  const t = useT();
  return (
    <div className={styles.list} data-inherited-from={from.id}>
      <ClassLink to={from} />
      <ul className={`${styles.list} ${styles.ancestor}`}>
        {relations.map(({ field, target }) => (
          <li key={`${field} ${target.id}`}>
            <span className={styles.label}>{t(LABELS[field])}</span>
            <ClassLink to={target} />
          </li>
        ))}
        {parts.map((part) => (
          <li key={part.id}>
            <span className={styles.label}>{t('class.inherits.part')}</span>
            <ClassLink to={part} />
          </li>
        ))}
        {cards.map(({ id, title, text }) => (
          <li key={id}>
            <span className={styles.label}>{id}</span>
            <button type="button" className={styles.link} title={text} onClick={() => selectCards([id])}>
              {title || text}
            </button>
          </li>
        ))}
        {relations.length + parts.length + cards.length === 0 && (
          <li className={styles.label}>{t('class.inherits.nothing')}</li>
        )}
      </ul>
    </div>
  );
}
