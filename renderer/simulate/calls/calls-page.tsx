import { type ReactNode, useMemo, useState } from 'react';
import { callSitesOf, ownershipOf } from '../../../core/engine/rpc-table';
import { classById, factsOf } from '../../../core/project/classes';
import { rosterClass } from '../../../core/project/roster';
import { type Link, linkKey } from '../../../schemas/link';
import { ProblemNotes } from '../../problems/problem-notes';
import { useAnalysis } from '../../store/analysis';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Select } from '../../ui/fields';
import { ToneIcon } from '../../ui/marks';
import { Hint, Section } from '../../ui/section';
import { WindowedList } from '../../ui/windowed-list';
import { PageFrame } from '../page-frame';
import { simulate, useSimulation } from '../simulation';
import { useHoldings } from '../use-holdings';
import { CallPicture } from './call-picture';
import { type Call, type Route, routeOf } from './call-route';
import styles from './calls.module.css';
import { RpcGrid } from './rpc-grid';

interface Routed {
  readonly key: string;
  readonly link: Link;
  readonly route: Route;
}

/** The writes and calls that start or end in a class. */
function useRoutes(classId: string | undefined): Routed[] {
  const links = useProject((project) => project.links);
  const classCards = useHoldings();
  return useMemo(() => {
    const ends = new Map(
      classCards.flatMap(({ holder, facts, cards }) =>
        cards.map(({ requirement, needs }) => [requirement.id, { holder, facts, needs }]),
      ),
    );
    return links.flatMap((link) => {
      const [from, to] = [ends.get(link.from), ends.get(link.to)];
      if (link.kind === 'reads' || !from || !to || (from.holder.id !== classId && to.holder.id !== classId)) return [];
      return { key: linkKey(link), link, route: routeOf(from, to) };
    });
  }, [links, classCards, classId]);
}

export function CallsPage(): ReactNode {
  const t = useT();
  const project = useProject();
  const { cards } = useAnalysis();
  const { classId, link } = useSimulation();
  const holder = classById(project, classId) ?? rosterClass(project, 'PlayerControllerClass') ?? project.classes[0];
  const routes = useRoutes(holder?.id);
  const [picked, pick] = useState<Call>();
  if (!holder) return null;

  const facts = factsOf(project, holder);
  const routed = routes.find(({ key }) => key === link);
  const sites = callSitesOf(routed?.route.on.facts ?? facts);
  const defaultCall: Call = { site: facts.clientOwned ? 'client-on-own' : 'client-on-other', kind: 'server' };
  const call = routed ? routed.route.call : (picked ?? (sites.length > 0 ? defaultCall : undefined));
  const findings = cards
    .get(routed?.link.from ?? '')
    ?.findings.filter((each) => each.link && linkKey(each.link) === link);
  const cardLabel = (id: string): string => `${id} ${project.requirements.get(id)?.text}`;

  const chooser = (
    <Select
      aria-label={t('simulate.calls.class')}
      value={holder.id}
      options={project.classes.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(next) => {
        pick(undefined);
        simulate({ classId: next, link: undefined });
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
              simulate({ link: undefined });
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
                onClick={() => simulate({ link: key === link ? undefined : key })}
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
