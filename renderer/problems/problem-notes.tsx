import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Finding } from '../../core/rules/finding';
import { Contributions } from '../app/contributions';
import { features } from '../app/features';
import { useT } from '../store/preferences';
import { edit } from '../store/project';
import { Button } from '../ui/button';
import { ToneIcon, toneClass } from '../ui/marks';
import { Hint, Row } from '../ui/section';
import styles from './problems.module.css';
import { useFixes } from './use-fixes';

/** Shows each problem in full: what players would see, the engine's reason, and every fix. */
export function ProblemNotes({ findings }: { findings: readonly Finding[] }): ReactNode {
  return findings.map((finding) => <ProblemNote key={finding.key} finding={finding} />);
}

function ProblemNote({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  return (
    <div className={clsx(styles.note, toneClass(finding.severity))}>
      <p>
        <ToneIcon tone={finding.severity} /> {t(finding.message)}
      </p>
      <Hint>{t(finding.reason)}</Hint>
      <Row>
        {useFixes(finding).map((fix, index) => (
          <Button
            key={t(fix.label)}
            small
            look={index === 0 && finding.severity !== 'info' ? 'primary' : 'plain'}
            onClick={() => edit(fix.editsNow())}
          >
            {t(fix.label)}
          </Button>
        ))}
        <Contributions of={features.findingActions} props={{ finding }} />
      </Row>
    </div>
  );
}
