import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { CALL_SITES, type CallSite, RPC_KINDS, RPC_TABLE } from '../../../core/engine/rpc-table';
import { useT } from '../../store/preferences';
import type { Call } from './call-route';
import styles from './calls.module.css';

interface Props {
  /** The call sites that are possible for the chosen class. */
  readonly sites: readonly CallSite[];
  readonly chosen?: Call;
  onChoose(call: Call): void;
}

export function RpcGrid({ sites, chosen, onChoose }: Props): ReactNode {
  const t = useT();
  return (
    <table className={styles.grid} aria-label={t('simulate.calls.table')}>
      <thead>
        <tr>
          <th scope="col">{t('simulate.calls.made')}</th>
          {RPC_KINDS.map((kind) => (
            <th key={kind} scope="col">
              {t(`simulate.calls.kind.${kind}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {CALL_SITES.map((site) => (
          <tr key={site} className={clsx(!sites.includes(site) && styles.remote)}>
            <th scope="row">
              {t(`simulate.calls.site.${site}`)}
              {!sites.includes(site) && <small>{t('simulate.calls.not-here')}</small>}
            </th>
            {RPC_KINDS.map((kind) => (
              <td key={kind}>
                <button
                  type="button"
                  className={clsx(RPC_TABLE[site][kind] === 'dropped' && styles.dropped)}
                  aria-pressed={chosen?.site === site && chosen.kind === kind}
                  onClick={() => onChoose({ site, kind })}
                >
                  {t(`simulate.calls.runs.${RPC_TABLE[site][kind]}`)}
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
