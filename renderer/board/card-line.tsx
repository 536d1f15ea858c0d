import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { declarationOf, memberOf } from '../../core/contract/member';
import { replicationOf } from '../../core/contract/replication';
import { DetailRows, openCardMenu, StatusIcon } from '../cards/card';
import { CommentMark } from '../comments/comment-mark';
import { markOf } from '../problems/problem-counts';
import { useAssessment } from '../store/analysis';
import { useT } from '../store/preferences';
import { edit, useProject } from '../store/project';
import { selectCards, useSelection } from '../store/selection';
import { LongTextField, TextField } from '../ui/fields';
import { KindIcon, ToneIcon } from '../ui/marks';
import styles from './class-page.module.css';

/** A card on its class's page. The selected one has fields for its text and for its member's name. */
export function CardLine({ id }: { id: string }): ReactNode {
  const t = useT();
  const card = useAssessment(id);
  const project = useProject();
  const isSelected = useSelection(({ cards }) => cards.has(id));
  if (!card) return null;
  const { requirement, needs } = card;
  const [mark, member, replication] = [markOf(card), memberOf(project, id), replicationOf(project, id)];
  const declaration =
    member && declarationOf(member) + (member.value && !member.isFunction ? ` = ${member.value}` : '');
  return (
    <li
      data-requirement={id}
      className={clsx(styles.line, isSelected && styles.selected)}
      onContextMenu={(event) => openCardMenu(id, event)}
    >
      <button type="button" aria-expanded={isSelected} onClick={() => selectCards([id])}>
        {mark && mark !== 'info' ? <ToneIcon tone={mark} /> : <KindIcon kind={needs.kind} />}
        <span>
          {declaration && <code>{declaration}</code>} {requirement.text}
        </span>
        <small>
          <CommentMark of="card" on={id} /> <StatusIcon requirement={requirement} />{' '}
          {replication && t(`replication.${replication}`)}
        </small>
      </button>
      {isSelected && (
        <div className={styles.fields}>
          <LongTextField
            aria-label={t('class.page.text', { id })}
            value={requirement.text}
            onCommit={(text) =>
              text.trim() && edit({ type: 'change-requirements', changes: [{ id, text: text.trim() }] })
            }
          />
          <TextField
            aria-label={t('class.page.symbol', { id })}
            value={requirement.symbol ?? ''}
            placeholder={member?.symbol ?? t('contract.column.symbol')}
            onCommit={(symbol) =>
              edit({ type: 'change-requirements', changes: [{ id, symbol: symbol.trim() || null }] })
            }
          />
        </div>
      )}
      <DetailRows id={id} />
    </li>
  );
}
