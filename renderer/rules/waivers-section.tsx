import { ShieldCheck, ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Assessment } from '../../core/judge/analysis';
import { waiverKey } from '../../core/judge/waiver-covers';
import { withdrawWaiver } from '../../core/judge/withdraw-waiver';
import { ruleById } from '../../core/rules/all-rules';
import { ruleText } from '../../core/rules/rule';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import { Section } from '../ui/section';
import styles from './rules.module.css';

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
