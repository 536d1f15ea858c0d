import { type ReactNode, useState } from 'react';
import { toggled } from '../../core/collections';
import { acceptImplied, impliedState, type StateProposal } from '../../core/suggest/implied/implied-state';
import { decide, isOneClass } from '../../core/unreal/decision-tree';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { openDialog } from '../store/dialogs';
import { notify } from '../store/notices';
import { useT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/fields';
import { Chip } from '../ui/marks';
import { WindowedList } from '../ui/windowed-list';
import styles from './implied-dialog.module.css';

/** Offers to add the values that rules and displays imply. If there are none, it says so only when `asked`. */
export async function offerImpliedState({ asked = false } = {}): Promise<void> {
  const project = currentProject();
  const proposals = impliedState(project);
  if (proposals.length === 0) {
    if (asked) notify(message('guess.implied.none'));
    return;
  }
  const keys = await openDialog<ReadonlySet<string>>((close) => (
    <ImpliedDialog project={project} proposals={proposals} onClose={close} />
  ));
  // The file may have been reloaded from disk while the dialog was open.
  const now = currentProject();
  const accepted = impliedState(now).filter(({ key }) => keys?.has(key));
  if (accepted.length === 0) return;
  if (!edit(acceptImplied(now, accepted))) return;
  notify(message('guess.implied.done', countAdditions(accepted)));
}

interface ImpliedDialogProps {
  readonly project: Project;
  readonly proposals: readonly StateProposal[];
  /** Receives the keys of the ticked proposals, or nothing if the user cancels. */
  onClose(keys?: ReadonlySet<string>): void;
}

function ImpliedDialog({ project, proposals, onClose }: ImpliedDialogProps): ReactNode {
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
            {t('guess.implied.add', countAdditions(proposals.filter(({ key }) => ticked.has(key))))}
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
function ProposalRow({
  project,
  proposal: { text, needs, holder, uses },
  ticked,
  onTick,
}: ProposalRowProps): ReactNode {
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

/** Counts the cards and links that accepting these proposals would add. */
function countAdditions(proposals: readonly StateProposal[]): { cards: number; links: number } {
  return {
    cards: proposals.filter(({ holder }) => holder === undefined).length,
    links: proposals.reduce((sum, { uses }) => sum + uses.length, 0),
  };
}
