import { BellOff, ShieldCheck, ShieldOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isWaivable, waive } from '../../core/actions/card-actions';
import { analyse } from '../../core/analysis/analyse';
import { ruleById } from '../../core/rules/all-rules';
import type { Assessment, Finding } from '../../core/rules/finding';
import { ruleText } from '../../core/rules/rule';
import { waiverKey, withdrawWaiver } from '../../core/rules/waivers';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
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

async function openWaiveDialog({ key, requirement: id = '' }: Finding): Promise<void> {
  const find = (project: Project): Finding | undefined =>
    analyse(project)
      .cards.get(id)
      ?.findings.find((each) => each.key === key && !each.waiver);
  const reason = await openLiveDialog<Finding, string>(
    { find, gone: message('files.gone.finding', { id }) },
    (finding, close) => <WaiveDialog finding={finding} close={close} />,
  );
  const finding = find(currentProject());
  if (reason && finding) edit(waive(currentProject(), finding, reason));
}

function WaiveDialog({ finding, close }: { finding: Finding; close(reason?: string): void }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');
  const reason = typed.trim();
  const text = useProject(({ requirements }) => requirements.get(finding.requirement ?? '')?.text);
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
      <blockquote className={styles.subject}>{text}</blockquote>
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
