import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { groupByEach } from '../../core/collections';
import {
  cardsOfFeature,
  featureKey,
  featuresOf,
  featuresOfCard,
  type GameFeature,
  looseStartsOf,
} from '../../core/flow/features';
import { titleOfCard } from '../../core/naming/plain-name';
import { classOf } from '../../core/project/classes';
import type { Finding } from '../../core/rules/finding';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { ToneIcon } from '../ui/marks';
import { PageList, type PageListItem } from '../ui/page-list';
import styles from './graph.module.css';
import { chooseFeature, selectWire } from './graph-store';

const HEADING_SEPARATOR = ' › ';
/** The list is not windowed. Any other card is still shown from the board. */
const MAX_STARTS = 100;

export const flowFrom = ({ id }: Requirement): GameFeature => ({ by: 'cards', ids: [id] });

/** The errors and warnings of each feature, the worst first. One on a link counts at both its ends. */
function problemsByFeature(project: Project): Map<string, Finding[]> {
  const problems = analyse(project).findings.filter(({ severity }) => severity !== 'info');
  return groupByEach(problems, ({ requirement, link }) => {
    const cards = [requirement, link?.to].flatMap((id) => project.requirements.get(id ?? '') ?? []);
    return new Set(cards.flatMap(featuresOfCard).map(featureKey));
  });
}

export function FeatureList({ shown }: { shown: GameFeature | undefined }): ReactNode {
  const t = useT();
  const project = useProject();
  const problems = useMemo(() => problemsByFeature(project), [project]);
  const starts = useMemo(() => looseStartsOf(project).slice(0, MAX_STARTS), [project]);
  const features = [...featuresOf(project), ...starts.map(flowFrom), ...(shown ? [shown] : [])];
  const all = new Map(features.map((each) => [featureKey(each), each]));
  const list = useRef<HTMLDivElement>(null);
  const shownKey = shown ? featureKey(shown) : '';
  useEffect(() => {
    list.current?.querySelector('[aria-current="page"]')?.scrollIntoView({ block: 'nearest' });
  }, [shownKey]);
  const pageOf = (feature: GameFeature): PageListItem<string> => {
    const value = featureKey(feature);
    const headings = feature.by === 'section' ? feature.name.split(HEADING_SEPARATOR) : [];
    const found = problems.get(value) ?? [];
    const worst = found.filter(({ severity }) => severity === found[0]?.severity);
    return {
      value,
      label:
        feature.by === 'cards'
          ? t('graph.linked-to', { name: feature.ids.join(', ') })
          : (headings.at(-1) ?? feature.name),
      hint: headings.slice(0, -1).join(HEADING_SEPARATOR),
      mark: (
        <span className={styles.count}>
          {worst[0] && (
            <span data-tone={worst[0].severity}>
              <ToneIcon tone={worst[0].severity} />
              {worst.length}
            </span>
          )}
          {feature.by !== 'cards' && <span>{cardsOfFeature(project, feature).length}</span>}
        </span>
      ),
    };
  };
  const startPages = starts.map((card) => ({
    value: featureKey(flowFrom(card)),
    label: titleOfCard(card),
    hint: classOf(project, card)?.name,
  }));
  const startKeys = new Set(startPages.map(({ value }) => value));
  const groups = [
    ...(['cards', 'tag', 'section'] as const).map((by) => ({
      title: t(`graph.by.${by}`),
      pages: [...all].flatMap(([key, each]) => (each.by === by && !startKeys.has(key) ? pageOf(each) : [])),
    })),
    { title: t('graph.by.start'), pages: startPages },
  ].filter(({ pages }) => pages.length > 0);
  const choose = (key: string): void => {
    const feature = all.get(key);
    if (!feature) return;
    selectWire(undefined);
    chooseFeature(feature);
  };
  return (
    <div ref={list} className={styles.features}>
      <PageList label={t('graph.by.tag')} value={shownKey} groups={groups} onChange={choose} />
      <Button look="quiet" icon={Plus} onClick={() => runCommand('graph.new-feature')}>
        {t('graph.new-feature')}
      </Button>
    </div>
  );
}
