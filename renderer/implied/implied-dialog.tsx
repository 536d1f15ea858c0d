import { type ReactNode, useState } from 'react';
import type { Proposal } from '../../core/suggest/implied-state';
import { toggled } from '../../core/toggled';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';
import { WindowedList } from '../ui/windowed-list';
import styles from './implied-dialog.module.css';
import { ProposalRow } from './proposal-row';
import { tallyOf } from './tally';

interface Props {
  readonly project: Project;
  readonly proposals: readonly Proposal[];
  /** Receives the keys of the ticked proposals, or nothing if the user cancels. */
  onClose(keys?: ReadonlySet<string>): void;
}

export function ImpliedDialog({ project, proposals, onClose }: Props): ReactNode {
  const t = useT();
  const allKeys = (): Set<string> => new Set(proposals.map(({ key }) => key));
  const [ticked, setTicked] = useState(allKeys);

  return (
    <Dialog
      title={t('guess.implied.title')}
      size="medium"
      onSubmit={() => onClose(ticked)}
      actions={
        <>
          <Checkbox
            className={styles.all}
            checked={ticked.size === proposals.length}
            onChange={(all) => setTicked(all ? allKeys() : new Set())}
          >
            {t('guess.implied.all')}
          </Checkbox>
          <Button onClick={() => onClose()}>{t('guess.implied.later')}</Button>
          <Button look="primary" type="submit" disabled={ticked.size === 0} autoFocus>
            {t('guess.implied.add', tallyOf(proposals.filter(({ key }) => ticked.has(key))))}
          </Button>
        </>
      }
    >
      <p className={styles.lead}>{t('guess.implied.lead')}</p>
      <WindowedList className={styles.list} items={proposals} rowHeight={72} keyOf={({ key }) => key}>
        {(proposal) => (
          <ProposalRow
            project={project}
            proposal={proposal}
            ticked={ticked.has(proposal.key)}
            onTick={() => setTicked(toggled(ticked, proposal.key))}
          />
        )}
      </WindowedList>
    </Dialog>
  );
}
