import type { ReactNode } from 'react';
import { decide, isOneClass } from '../../core/framework/tree';
import type { Proposal } from '../../core/suggest/implied-state';
import type { Project } from '../../schemas/project';
import { useT } from '../store/preferences';
import { Checkbox } from '../ui/fields';
import { Chip } from '../ui/marks';
import styles from './implied-dialog.module.css';

const USES_SHOWN = 2;

interface Props {
  readonly project: Project;
  readonly proposal: Proposal;
  readonly ticked: boolean;
  onTick(): void;
}

/** Shows a proposed value, its suggested class, and the cards that use it. */
export function ProposalRow({ project, proposal: { text, needs, holder, uses }, ticked, onTick }: Props): ReactNode {
  const t = useT();
  const { best } = decide(needs, project.game);
  return (
    <div className={styles.row}>
      <div className={styles.head}>
        <Checkbox checked={ticked} onChange={onTick}>
          <strong>{text}</strong>
        </Checkbox>
        {holder === undefined ? (
          isOneClass(best) && <Chip base={best}>{best}</Chip>
        ) : (
          <Chip>{t('guess.implied.held', { id: holder })}</Chip>
        )}
      </div>
      <ul className={styles.uses}>
        {uses.slice(0, USES_SHOWN).map(({ id, kind }) => {
          const user = project.requirements.get(id)?.text;
          return (
            <li key={id} title={user}>
              {t(`guess.implied.${kind}`, { id })} <span>{user}</span>
            </li>
          );
        })}
        {uses.length > USES_SHOWN && <li>{t('guess.implied.more', { count: uses.length - USES_SHOWN })}</li>}
      </ul>
    </div>
  );
}
