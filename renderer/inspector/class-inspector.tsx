import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { factsOf } from '../../core/project/class-facts';
import { assigneesOf } from '../../core/project/requirements';
import type { ClassChange } from '../../schemas/edit';
import type { ProjectClass } from '../../schemas/project-class';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { BaseSelect } from '../board/add-class';
import { useLists } from '../cards/lists';
import { ProblemNotes } from '../problems/problem-notes';
import { useAnalysis } from '../store/analysis';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Field, Select, TextField } from '../ui/fields';
import { ClassName } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import { LabelField } from './card-details';
import styles from './inspector.module.css';

interface Props {
  readonly projectClass: ProjectClass;
}

export function ClassInspector({ projectClass }: Props): ReactNode {
  const t = useT();
  const { id, base, name, owner, attachedTo } = projectClass;
  const classes = useProject((project) => project.classes);
  const count = useLists(({ totals }) => totals.get(id) ?? 0);
  const findings = useAnalysis().findings.filter(
    (finding) => finding.classId === id && finding.requirement === undefined,
  );
  const change = (fields: Omit<ClassChange, 'id'>): boolean =>
    edit({ type: 'change-class', change: { ...fields, id } });
  const actorOptions = classes.filter((each) => each.id !== id).map((each) => ({ value: each.id, label: each.name }));
  return (
    <>
      <div className={styles.group}>
        <h2 className={styles.title}>
          <ClassName base={base} />
        </h2>
        <p>{t(`base.${base}.summary`)}</p>
        <Field label={t('class.name')}>
          <TextField value={name} onCommit={(typed) => change({ name: typed.trim() || name })} />
        </Field>
        <Field label={t('class.base')}>
          <BaseSelect value={base} onChange={(next) => change({ base: next })} />
        </Field>
        {base === 'ActorComponent' && (
          <Field label={t('class.attached-to')}>
            <Select
              value={[attachedTo].flat()[0] ?? ''}
              options={[{ value: '', label: t('class.any-actor') }, ...actorOptions]}
              onChange={(actor) => change({ attachedTo: actor || null })}
            />
          </Field>
        )}
        <LabelField
          label={t('inspector.owner')}
          value={owner}
          known={assigneesOf}
          onCommit={(typed) => change({ owner: typed ?? null })}
        />
      </div>
      <ProblemNotes findings={findings} />
      <Contributions of={features.classSections} props={{ projectClass }} />
      <div className={styles.group}>
        <Button look="danger" icon={Trash2} onClick={() => edit({ type: 'remove-class', id })}>
          {t('class.remove')}
        </Button>
        {count > 0 && <Hint>{t('class.remove.hint', { count })}</Hint>}
      </div>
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
