import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { setStatus } from '../../core/actions/card-actions';
import { fieldLabels } from '../../core/compare/field-labels';
import type { Assessment } from '../../core/rules/finding';
import type { AssistantMark } from '../../schemas/assistant-mark';
import type { Edit } from '../../schemas/edit';
import type { ProjectClass } from '../../schemas/project-class';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Hint, Row, Section } from '../ui/section';
import styles from './marks.module.css';

const agreeToClass = ({ id }: ProjectClass): Edit => ({ type: 'change-class', change: { id, assistant: null } });

/** What an assistant set on one thing, and its reason. */
export function MarkNote({ mark: { set, why } }: { mark: AssistantMark }): ReactNode {
  const t = useT();
  const labels = fieldLabels([], t);
  const fields = t('compare.list', { items: set.map((field) => labels.name([field])) });
  return (
    <>
      {why && <p>{t('assistant.mark.why', { why })}</p>}
      <p className={styles.fields}>{t('assistant.mark.fields', { fields })}</p>
    </>
  );
}

function MarkSection({ mark, onAgree }: { mark: AssistantMark | undefined; onAgree(): void }): ReactNode {
  const t = useT();
  if (!mark) return null;
  const agree = (
    <Button small icon={Check} onClick={onAgree}>
      {t('assistant.mark.agree')}
    </Button>
  );
  return (
    <Section title={t('field.assistant')} aside={agree}>
      <MarkNote mark={mark} />
    </Section>
  );
}

export function CardMark({ card: { requirement } }: { card: Assessment }): ReactNode {
  const agree = (): boolean => edit(setStatus(currentProject(), [requirement.id], 'agreed'));
  return <MarkSection mark={requirement.assistant} onAgree={agree} />;
}

export function ClassMark({ projectClass }: { projectClass: ProjectClass }): ReactNode {
  return <MarkSection mark={projectClass.assistant} onAgree={() => edit(agreeToClass(projectClass))} />;
}

/** An agenda's items are cards, so the classes and settings that an assistant set stand above it. */
export function UnagreedStructure(): ReactNode {
  const t = useT();
  const classes = useProject((project) => project.classes);
  const mark = useProject((project) => project.assistant);
  const labels = fieldLabels([], t);
  const items = classes.flatMap((each): { key: string; name: string; why?: string; agreement: Edit }[] =>
    each.assistant ? [{ key: each.id, name: each.name, why: each.assistant.why, agreement: agreeToClass(each) }] : [],
  );
  if (mark) {
    const name = t('compare.list', { items: mark.set.map((field) => labels.name([field])) });
    items.unshift({ key: '', name, agreement: { type: 'change-settings', change: { assistant: null } } });
  }
  if (items.length === 0) return null;
  return (
    <div className={styles.structure}>
      <Row>
        <Hint>{t('assistant.mark.structure', { count: items.length })}</Hint>
        {items.length > 1 && (
          <Button small icon={Check} onClick={() => edit(items.map(({ agreement }) => agreement))}>
            {t('assistant.mark.agree-all')}
          </Button>
        )}
      </Row>
      <div className={styles.items}>
        <Row>
          {items.map(({ key, name, why, agreement }) => (
            <Button key={key} small title={why} onClick={() => edit(agreement)}>
              {t('assistant.mark.agree-to', { name })}
            </Button>
          ))}
        </Row>
      </div>
    </div>
  );
}
