import { type ReactNode, useId, useState } from 'react';
import { ownersOf } from '../../core/project/labels';
import type { Choice } from '../../core/review/decide';
import { openReview } from '../../core/review/reviews';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';
import styles from './presenter.module.css';

export type ReasonedKind = Extract<Choice, { reason: string }>['kind'];

export function ReasonDialog({ kind, close }: { kind: ReasonedKind; close(choice?: Choice): void }): ReactNode {
  const t = useT();
  const list = useId();
  const project = useProject();
  const [reason, setReason] = useState('');
  const [owner, setOwner] = useState('');
  const owners = new Set([...(openReview(project)?.attendees ?? []), ...ownersOf(project)]);
  const isComplete = (kind === 'defer' ? owner : reason).trim() !== '';
  return (
    <Dialog
      title={t(`choice.${kind}`).replace('…', '')}
      size="medium"
      onSubmit={() => close({ kind, reason: reason.trim(), owner: owner.trim() })}
      actions={
        <>
          <Button onClick={() => close()}>{t('app.cancel')}</Button>
          <Button type="submit" look="primary" disabled={!isComplete}>
            {t('choice.record')}
          </Button>
        </>
      }
    >
      <div className={styles.reason}>
        {kind === 'defer' && (
          <Field label={t('choice.owner')}>
            <Input list={list} value={owner} onChange={({ target }) => setOwner(target.value)} />
            <datalist id={list}>
              {[...owners].map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          </Field>
        )}
        <Field label={t(`choice.${kind}.prompt`)}>
          <Input value={reason} onChange={({ target }) => setReason(target.value)} />
        </Field>
      </div>
    </Dialog>
  );
}
