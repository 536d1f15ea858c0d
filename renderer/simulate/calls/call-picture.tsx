import { clsx } from 'clsx';
import { ArrowLeft, ArrowRight, Ban, Laptop, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CallSite, RPC_TABLE, type RunsOn } from '../../../core/engine/rpc-table';
import { MACHINES, type Machine } from '../../../core/simulate/machines';
import { useT } from '../../store/preferences';
import type { Call } from './call-route';
import styles from './calls.module.css';

const CALLERS: Readonly<Record<CallSite, Machine>> = {
  'server-on-owned': 'server',
  'server-on-unowned': 'server',
  'client-on-own': 'owner',
  'client-on-other': 'other',
};

/** Shows which of the three machines makes an RPC, where it is sent, and which machines run it. */
export function CallPicture({ call: { site, kind } }: { call: Call }): ReactNode {
  const t = useT();
  const [caller, runsOn] = [CALLERS[site], RPC_TABLE[site][kind]];
  const runners: Record<RunsOn, readonly Machine[]> = {
    server: ['server'],
    owner: ['owner'],
    everyone: MACHINES,
    caller: [caller],
    dropped: [],
  };
  const runs = (machine: Machine): boolean => runners[runsOn].includes(machine);

  const tile = (machine: Machine): ReactNode => {
    const Icon = machine === 'server' ? Server : Laptop;
    const parts = [machine === caller && t('simulate.calls.caller'), runs(machine) && t('simulate.calls.runs')];
    return (
      <div className={clsx(styles.machine, machine === caller && styles.caller, runs(machine) && styles.runs)}>
        <Icon aria-hidden />
        {t(machine === 'server' ? 'simulate.machine.dedicated' : `simulate.machine.${machine}`)}
        <strong>{parts.filter(Boolean).join(' · ') || t('simulate.calls.idle')}</strong>
      </div>
    );
  };
  const wire = (client: Machine, [Inward, Outward]: [typeof ArrowLeft, typeof ArrowLeft]): ReactNode => (
    <div className={styles.wire} aria-hidden>
      {caller === client && runs('server') && <Inward />}
      {caller === client && runsOn === 'dropped' && <Ban className={styles.dropped} />}
      {caller === 'server' && runs(client) && <Outward />}
    </div>
  );

  return (
    <figure className={styles.picture}>
      {tile('owner')}
      {wire('owner', [ArrowRight, ArrowLeft])}
      {tile('server')}
      {wire('other', [ArrowLeft, ArrowRight])}
      {tile('other')}
    </figure>
  );
}
