import { clsx } from 'clsx';
import { ArrowLeft, ArrowRight, Ban, Laptop, Server } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { factsOf } from '../../../core/project/class-facts';
import { classesOn } from '../../../core/project/maps';
import { MACHINES, type Machine } from '../../../core/simulate/machines';
import { classInRoleOn } from '../../../core/simulate/situation';
import {
  CALL_SITES,
  type CallSite,
  callSitesOf,
  ownershipOf,
  RPC_KINDS,
  RPC_TABLE,
  type RunsOn,
} from '../../../core/unreal/rpc-table';
import { type Link, linkKey } from '../../../schemas/link';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis } from '../../store/analysis';
import { useChosenMap } from '../../store/map';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Select } from '../../ui/fields';
import { ToneIcon } from '../../ui/marks';
import { Hint, Section } from '../../ui/section';
import { WindowedList } from '../../ui/windowed-list';
import { useCardsByClass } from '../class-rows';
import { PageFrame } from '../page-frame';
import { setSimulation, useSimulation } from '../simulation';
import { type CallRoute, callRouteOf, type RpcCall } from './call-route';
import styles from './calls.module.css';

interface RoutedLink {
  readonly key: string;
  readonly link: Link;
  readonly route: CallRoute;
}

/** The writes and calls that start or end in a class, at a card of its own or one that it inherits. */
function useRoutes(classId: string | undefined): RoutedLink[] {
  const links = useProject((project) => project.links);
  const classCards = useCardsByClass();
  return useMemo(() => {
    const chosen = classCards.filter(({ holder }) => holder.id === classId);
    const ends = new Map(
      [...classCards, ...chosen.map((each) => ({ ...each, cards: each.inherited }))].flatMap(
        ({ holder, facts, cards }) => cards.map(({ requirement, needs }) => [requirement.id, { holder, facts, needs }]),
      ),
    );
    return links.flatMap((link) => {
      const [from, to] = [ends.get(link.from), ends.get(link.to)];
      if (link.kind === 'reads' || !from || !to || (from.holder.id !== classId && to.holder.id !== classId)) return [];
      return { key: linkKey(link), link, route: callRouteOf(from, to) };
    });
  }, [links, classCards, classId]);
}

export function CallsPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const { cards } = useAnalysis();
  const { classId, link } = useSimulation();
  const map = useChosenMap();
  const classes = classesOn(project, map);
  const holder =
    classes.find(({ id }) => id === classId) ?? classInRoleOn(project, map, 'PlayerController') ?? classes[0];
  const routes = useRoutes(holder?.id);
  const [picked, pick] = useState<RpcCall>();
  if (!holder)
    return (
      <PageFrame page="calls" title={t('simulate.page.calls')}>
        {null}
      </PageFrame>
    );

  const facts = factsOf(project, holder);
  const routed = routes.find(({ key }) => key === link);
  const sites = callSitesOf(routed?.route.on.facts ?? facts);
  const defaultCall: RpcCall = { site: facts.clientOwned ? 'client-on-own' : 'client-on-other', kind: 'server' };
  const call = routed ? routed.route.call : (picked ?? (sites.length > 0 ? defaultCall : undefined));
  const findings = cards
    .get(routed?.link.from ?? '')
    ?.findings.filter((each) => each.link && linkKey(each.link) === link);
  const cardLabel = (id: string): string => `${id} ${project.requirements.get(id)?.text}`;

  const chooser = (
    <Select
      aria-label={t('simulate.calls.class')}
      value={holder.id}
      options={classes.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(next) => {
        pick(undefined);
        setSimulation({ classId: next, link: undefined });
      }}
    />
  );
  return (
    <PageFrame page="calls" title={t('simulate.page.calls')} controls={chooser} footnote={t('simulate.calls.values')}>
      <div className={styles.page}>
        <div className={styles.answer}>
          <p className={styles.sentence} aria-live="polite">
            {routed
              ? t(`simulate.calls.route.${routed.route.way}`, { name: routed.route.on.holder.name })
              : t(`simulate.calls.class.${ownershipOf(facts)}`, { name: holder.name })}
          </p>
          {call && <CallPicture call={call} />}
          <ProblemNotes findings={findings ?? []} />
          <RpcGrid
            sites={sites}
            chosen={call}
            onChoose={(next) => {
              pick(next);
              setSimulation({ link: undefined });
            }}
          />
        </div>
        <div className={styles.links}>
          <Section title={t('simulate.calls.links')}>
            {routes.length === 0 && <Hint>{t('simulate.calls.no-links')}</Hint>}
          </Section>
          <WindowedList
            items={routes}
            rowHeight={64}
            keyOf={({ key }) => key}
            reveal={routed ? routes.indexOf(routed) : -1}
          >
            {({ key, link: { from, kind, to }, route: { way } }) => (
              <button
                type="button"
                className={styles.link}
                aria-pressed={key === link}
                onClick={() => setSimulation({ link: key === link ? undefined : key })}
              >
                <span>{cardLabel(from)}</span>
                <em>
                  {t(`link.${kind}`)} {(way === 'dropped' || way === 'stays') && <ToneIcon tone="error" />}
                </em>
                <span>{cardLabel(to)}</span>
              </button>
            )}
          </WindowedList>
        </div>
      </div>
    </PageFrame>
  );
}

const CALLERS: Readonly<Record<CallSite, Machine>> = {
  'server-on-owned': 'server',
  'server-on-unowned': 'server',
  'client-on-own': 'owner',
  'client-on-other': 'other',
};

/** Shows which of the three machines makes an RPC, where it is sent, and which machines run it. */
function CallPicture({ call: { site, kind } }: { call: RpcCall }): ReactNode {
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

interface RpcGridProps {
  /** The call sites that are possible for the chosen class. */
  readonly sites: readonly CallSite[];
  readonly chosen?: RpcCall;
  onChoose(call: RpcCall): void;
}

function RpcGrid({ sites, chosen, onChoose }: RpcGridProps): ReactNode {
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
