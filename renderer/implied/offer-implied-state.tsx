import { type ReactNode, useState } from 'react';
import { addImpliedValues, bodyForValue } from '../../core/actions/implied-values';
import { toggled, unlessEmpty } from '../../core/collections';
import { lru } from '../../core/memoize';
import { targetLabel } from '../../core/rules/suggestion';
import { impliedState, type StateProposal } from '../../core/suggest/implied/implied-state';
import { decide, isOneClass } from '../../core/unreal/decision-tree';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';
import { openLiveDialog } from '../ui/live-dialog';
import { Chip } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './implied-dialog.module.css';

/** Offers to add the values that rules and displays imply. If there are none, it says so only when `asked`. */
export async function offerImpliedState({ asked = false } = {}): Promise<void> {
  const find = lru((project: Project) => unlessEmpty(impliedState(project)));
  if (!find(currentProject())) {
    if (asked) notify(message('guess.implied.none'));
    return;
  }
  const accepted = await openLiveDialog<readonly StateProposal[], readonly StateProposal[]>(
    { find, gone: message('files.gone.implied') },
    (proposals, close) => <ImpliedDialog proposals={proposals} onClose={close} />,
  );
  if (!accepted?.length) return;
  if (!edit(addImpliedValues(currentProject(), accepted))) return;
  notify(message('guess.implied.done', countAdditions(accepted)));
}

interface ImpliedDialogProps {
  readonly proposals: readonly StateProposal[];
  /** Receives the ticked proposals, or nothing if the user cancels. */
  onClose(accepted?: readonly StateProposal[]): void;
}

function ImpliedDialog({ proposals, onClose }: ImpliedDialogProps): ReactNode {
  const t = useT();
  const project = useProject();
  const allKeys = (): Set<string> => new Set(proposals.map(({ key }) => key));
  const [ticked, setTicked] = useState(allKeys);
  const accepted = proposals.filter(({ key }) => ticked.has(key));

  return (
    <Dialog
      title={t('guess.implied.title')}
      size="medium"
      onSubmit={() => onClose(accepted)}
      actions={
        <>
          <Checkbox
            className={styles.all}
            checked={accepted.length === proposals.length}
            onChange={(all) => setTicked(all ? allKeys() : new Set())}
          >
            {t('guess.implied.all')}
          </Checkbox>
          <Button onClick={() => onClose()}>{t('guess.implied.later')}</Button>
          <Button look="primary" type="submit" disabled={accepted.length === 0} autoFocus>
            {t('guess.implied.add', countAdditions(accepted))}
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

const USES_SHOWN = 2;

interface ProposalRowProps {
  readonly project: Project;
  readonly proposal: StateProposal;
  readonly ticked: boolean;
  onTick(): void;
}

/** Shows a proposed value, its suggested class, and the cards that use it. */
function ProposalRow({ project, proposal, ticked, onTick }: ProposalRowProps): ReactNode {
  const t = useT();
  const { text, needs, holder, uses } = proposal;
  const { best } = decide(needs, project.game);
  const target = bodyForValue(project, proposal) ?? (isOneClass(best) ? best : undefined);
  const label = target && targetLabel(project, target);
  return (
    <div className={styles.row}>
      <div className={styles.head}>
        <Checkbox checked={ticked} onChange={onTick}>
          <strong>{text}</strong>
        </Checkbox>
        {holder === undefined ? (
          label && <Chip base={label.base}>{label.name}</Chip>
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

/** Counts the cards and links that accepting these proposals would add. */
function countAdditions(proposals: readonly StateProposal[]): { cards: number; links: number } {
  return {
    cards: proposals.filter(({ holder }) => holder === undefined).length,
    links: proposals.reduce((sum, { uses }) => sum + uses.length, 0),
  };
}
