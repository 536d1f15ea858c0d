import type { ReactNode } from 'react';
import { memberOf } from '../../core/contract/member';
import { MEMBER_FIELDS } from '../../core/naming/propose-member';
import type { Assessment } from '../../core/rules/finding';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { useSettledProject } from '../store/settled-project';
import { Field, TextField } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import styles from './member-section.module.css';

export function MemberSection({ card: { requirement } }: { card: Assessment }): ReactNode {
  const t = useT();
  const project = useSettledProject();
  const { id } = requirement;
  if (requirement.skip) return undefined;
  const member = project.requirements.has(id) ? memberOf(project, id) : undefined;
  return (
    <Section title={t('export.member')}>
      <div className={styles.fields}>
        {MEMBER_FIELDS.map((field) => (
          <Field key={field} label={t(`contract.column.${field}`)}>
            <TextField
              value={requirement[field] ?? ''}
              placeholder={member?.[field]}
              aria-invalid={field === 'symbol' && member?.symbolError !== undefined}
              onCommit={(text) =>
                edit({ type: 'change-requirements', changes: [{ id, [field]: text.trim() || null }] })
              }
            />
          </Field>
        ))}
      </div>
      {member?.symbolError ? (
        <p role="alert">
          <ToneIcon tone="warning" /> {t(`export.member.${member.symbolError}`, member)}
        </p>
      ) : (
        !requirement.symbol && <Hint>{t('export.member.hint')}</Hint>
      )}
    </Section>
  );
}
