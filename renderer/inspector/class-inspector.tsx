import type { ReactNode } from 'react';
import { ABILITY_HOMES, homeClass } from '../../core/edits/ability-system';
import { factsOf } from '../../core/project/class-facts';
import { hasTwin } from '../../core/project/classes';
import { assigneesOf } from '../../core/project/requirements';
import type { ClassChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { BaseSelect } from '../board/add-class';
import { RelationFields } from '../classes/relation-fields';
import { RemoveClass } from '../classes/remove-class';
import { runCommand } from '../commands/run-command';
import { ProblemNotes } from '../problems/problem-notes';
import { useAnalysis } from '../store/analysis';
import { useChosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Field, LongTextField, TextField } from '../ui/fields';
import { ClassName } from '../ui/marks';
import { Row, Section } from '../ui/section';
import { LabelField } from './card-labels';
import styles from './inspector.module.css';

interface Props {
  readonly projectClass: ProjectClass;
}

const foldersOf = ({ classes }: Project): string[] => [...new Set(classes.flatMap(({ folder }) => folder || []))];

export function ClassInspector({ projectClass }: Props): ReactNode {
  const t = useT();
  const { id, base, name, owner, purpose, folder } = projectClass;
  const map = useChosenMap();
  const canShare = useProject((project) => hasTwin(project, projectClass));
  const isPlayers = useProject((project) =>
    ABILITY_HOMES.some((home) => homeClass(project, map, home) === projectClass),
  );
  const findings = useAnalysis().findings.filter(
    (finding) => finding.classId === id && finding.requirement === undefined,
  );
  const change = (fields: Omit<ClassChange, 'id'>): boolean =>
    edit({ type: 'change-class', change: { ...fields, id } });
  return (
    <>
      <div className={styles.group}>
        <h2 className={styles.title}>
          <ClassName base={base} />
        </h2>
        <LongTextField
          className={styles.purpose}
          aria-label={t('class.purpose')}
          title={t('class.purpose')}
          value={purpose ?? ''}
          placeholder={t(`base.${base}.summary`)}
          onCommit={(typed) => change({ purpose: typed.trim() || null })}
        />
        <Field label={t('class.name')}>
          <TextField value={name} onCommit={(typed) => change({ name: typed.trim() || name })} />
        </Field>
        <Field label={t('class.base')}>
          <BaseSelect value={base} onChange={(next) => change({ base: next })} />
        </Field>
        <RelationFields projectClass={projectClass} />
        <LabelField
          label={t('inspector.owner')}
          value={owner}
          known={assigneesOf}
          onCommit={(typed) => change({ owner: typed ?? null })}
        />
        <details className={styles.more}>
          <summary>{t('class.more')}</summary>
          <div className={styles.group}>
            <LabelField
              label={t('class.folder')}
              value={folder}
              known={foldersOf}
              onCommit={(typed) => change({ folder: typed ?? null })}
            />
            <Row>
              <Button small onClick={() => runCommand('class.subclass')}>
                {t('class.subclass')}
              </Button>
              {canShare && (
                <Button small onClick={() => runCommand('class.share')}>
                  {t('class.share')}
                </Button>
              )}
              {isPlayers && (
                <Button small onClick={() => runCommand('class.ability-system')}>
                  {t('abilities.set-up')}
                </Button>
              )}
            </Row>
          </div>
        </details>
      </div>
      <ProblemNotes findings={findings} />
      <Contributions of={features.classSections} props={{ projectClass }} />
      <RemoveClass projectClass={projectClass} />
    </>
  );
}

export function ClassFacts({ projectClass }: Props): ReactNode {
  const t = useT();
  const { existsOn, onePer, lifetime, clientOwned, takesInput, hz } = useProject((project) =>
    factsOf(project, projectClass),
  );
  const facts = [
    t(`existsOn.${existsOn}`),
    t(`onePer.${onePer}`),
    t(`lifetime.${lifetime}`),
    t(clientOwned ? 'facts.owned' : 'facts.unowned'),
    t(takesInput ? 'facts.input' : 'facts.no-input'),
    ...(hz ? [t('facts.hz', { hz })] : []),
  ];
  return (
    <Section title={t('facts.title')}>
      <ul className={styles.facts}>
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
    </Section>
  );
}
