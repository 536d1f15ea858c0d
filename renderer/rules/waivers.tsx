import { BellOff, ShieldCheck, ShieldOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isWaivable, waive } from '../../core/actions/card-actions';
import { ruleById } from '../../core/rules/all-rules';
import type { Assessment, Finding } from '../../core/rules/finding';
import { ruleText } from '../../core/rules/rule';
import { waiverKey, withdrawWaiver } from '../../core/rules/waivers';
import { openDialog } from '../store/dialogs';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';
import { ToneIcon } from '../ui/marks';
import { Hint, Section } from '../ui/section';
import styles from './rules.module.css';

/** Waives an open finding, or withdraws the waiver of a waived one. */
export function WaiveButton({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  const { waiver } = finding;
  const requirement = useProject(({ requirements }) => requirements.get(finding.requirement ?? ''));
  if (!requirement || !(waiver || isWaivable(finding))) return null;
  const label = t('waiver.add');
  return waiver ? (
    <Button small look="quiet" onClick={() => edit(withdrawWaiver(requirement, waiver))}>
      {t('waiver.withdraw')}
    </Button>
  ) : (
    <Button small look="quiet" icon={BellOff} title={label} aria-label={label} onClick={() => openWaiveDialog(finding)}>
      <span className={styles.waive}>{label}</span>
    </Button>
  );
}

async function openWaiveDialog(finding: Finding): Promise<void> {
  const reason = await openDialog<string>((close) => <WaiveDialog finding={finding} close={close} />);
  if (reason) edit(waive(currentProject(), finding, reason));
}

function WaiveDialog({ finding, close }: { finding: Finding; close(reason?: string): void }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');
  const reason = typed.trim();
  const actions = (
    <>
      <Button onClick={() => close()}>{t('app.cancel')}</Button>
      <Button type="submit" look="primary" disabled={!reason}>
        {t('waiver.confirm')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('waiver.title', { id: finding.requirement ?? '' })}
      actions={actions}
      onSubmit={() => close(reason)}
    >
      <p>
        <ToneIcon tone={finding.severity} /> {t(finding.message)}
      </p>
      <Section title={t('rules.part.otherwise')}>
        <p>{t(ruleText(finding.rule, 'otherwise'))}</p>
      </Section>
      <Field label={t('waiver.reason')}>
        <Input autoFocus value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <Hint>{t('waiver.hint')}</Hint>
    </Dialog>
  );
}

/** Lists a card's waivers with their reasons, including stale ones. */
export function WaiversSection({ card: { requirement, findings } }: { card: Assessment }): ReactNode {
  const t = useT();
  const waivers = new Map(requirement.waivers?.map((waiver) => [waiverKey(waiver), waiver]));
  if (waivers.size === 0) return null;
  return (
    <Section title={t('waiver.list')}>
      <ul className={styles.waivers}>
        {[...waivers].map(([key, waiver]) => {
          const rule = ruleById(waiver.rule);
          const isStale = findings.some((each) => each.rule === 'stale-waiver' && each.detail === key);
          return (
            <li key={key}>
              {isStale ? <ShieldOff aria-hidden /> : <ShieldCheck aria-hidden />}
              <strong>
                {rule ? t(ruleText(rule.id, 'title')) : waiver.rule} {waiver.to && `→ ${waiver.to} `}
                {isStale && <small>{t('waiver.stale')}</small>}
              </strong>
              <Button small look="quiet" onClick={() => edit(withdrawWaiver(requirement, waiver))}>
                {t('waiver.withdraw')}
              </Button>
              <q>{waiver.reason}</q>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
