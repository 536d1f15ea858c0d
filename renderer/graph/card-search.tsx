import { Command as List } from 'cmdk';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { analyse } from '../../core/analysis/analyse';
import { placeAsSuggested } from '../../core/analysis/suggest';
import { verdictOnLink } from '../../core/analysis/verdict';
import { sortedBy } from '../../core/collections';
import { place } from '../../core/edits/place';
import { labelsFor } from '../../core/flow/features';
import { linkAlong } from '../../core/flow/flow';
import { titleOfCard } from '../../core/naming/plain-name';
import { classOf, isJudged } from '../../core/project/classes';
import { requirementIds } from '../../core/project/ids';
import { linksOf, searchFor } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import { likelyLink } from '../../core/rules/likely-link';
import type { Card } from '../../core/rules/read-card';
import { guessNeeds } from '../../core/suggest/guess-needs';
import type { Link } from '../../schemas/link';
import { KINDS, type Kind } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import palette from '../palette/palette.module.css';
import { currentAnalysis } from '../store/analysis';
import { chosenMap } from '../store/map';
import { useT } from '../store/preferences';
import { currentProject, edit, useProject } from '../store/project';
import { Dialog } from '../ui/dialog';
import { Input } from '../ui/fields';
import { cardSubject, openLiveDialog } from '../ui/live-dialog';
import { ClassName, KindIcon, ToneIcon } from '../ui/marks';
import styles from './graph.module.css';
import { addToGraph, addWire } from './graph-actions';
import { graphState } from './graph-store';
import { currentGraph } from './shown-graph';

const MAX_CARDS = 40;

/** A wire with one end on a pin. */
export interface LooseWire {
  readonly id: string;
  readonly side: 'source' | 'target';
}

type Answer = { readonly id: string } | { readonly text: string; readonly kind: Kind };

const linkTo = (held: Card, side: LooseWire['side'], other: Card): Link =>
  side === 'source' ? linkAlong(held, other) : linkAlong(other, held);

/** Joins a loose wire to a card. */
export function connect({ id, side }: LooseWire, otherId: string, gesture?: object): void {
  const { cards } = currentAnalysis();
  const [held, other] = [cards.get(id), cards.get(otherId)];
  if (held && other && held !== other) addWire(linkTo(held, side, other), gesture);
}

/** Finds a card or makes one, for the end of a wire or for the feature. A new card goes to `classId`, or as suggested. */
export async function searchForCard(loose?: LooseWire, classId?: string): Promise<void> {
  const answer = await openLiveDialog<Assessment | null, Answer>(
    loose ? cardSubject(loose.id) : { find: () => null },
    (held, close) => <CardSearch held={held ?? undefined} side={loose?.side ?? 'source'} close={close} />,
  );
  if (!answer) return;
  const gesture = {};
  const id = 'id' in answer ? answer.id : makeCard(answer, classId, gesture);
  if (id === undefined) return;
  // A card of another feature is only linked to.
  if (!loose || !currentProject().requirements.get(id)?.tags) addToGraph(id, gesture);
  if (loose) connect(loose, id, gesture);
}

function makeCard(
  { text, kind }: { text: string; kind: Kind },
  classId: string | undefined,
  gesture: object,
): string | undefined {
  const { feature } = graphState();
  const id = requirementIds(currentProject())();
  const requirement = { id, text, needs: { kind }, ...(feature && labelsFor(feature)) };
  const card =
    edit({ type: 'add-requirements', requirements: [requirement] }, gesture) && currentAnalysis().cards.get(id);
  if (!card) return undefined;
  edit(classId === undefined ? placeAsSuggested(currentProject(), [card], chosenMap()) : place([id], classId), gesture);
  return id;
}

/** The feature's own cards and those of a fitting kind come first. A card cannot be added to a second section. */
function candidates(project: Project, held: Card | undefined, side: LooseWire['side'], query: string): Assessment[] {
  const graph = currentGraph();
  if (!graph || (!held && graph.feature.by === 'section')) return [];
  const linked = held && linksOf(project, held.requirement.id).flatMap(({ from, to }) => [from, to]);
  const taken = linked ? new Set([held.requirement.id, ...linked]) : graph.own;
  const isFound = searchFor(query);
  const found = analyse(project).cards.inOrder.filter(
    ({ requirement }) => isJudged(requirement) && !taken.has(requirement.id) && isFound(requirement),
  );
  const isUsual = (one: Card, other: Card): boolean => likelyLink(one, other)?.from === linkTo(one, side, other).from;
  const rankOf = (card: Card): number =>
    Number(!isFound({ id: card.requirement.id, text: titleOfCard(card.requirement) })) * 4 +
    Number(!held || !isUsual(held, card)) * 2 +
    Number(!graph.own.has(card.requirement.id));
  return sortedBy(found, rankOf).slice(0, MAX_CARDS);
}

interface Props {
  readonly held: Card | undefined;
  readonly side: LooseWire['side'];
  close(answer: Answer): void;
}

function CardSearch({ held, side, close }: Props): ReactNode {
  const t = useT();
  const project = useProject();
  const [query, setQuery] = useState('');
  const text = query.trim();
  const guessed = guessNeeds(text).needs.kind?.value;
  const kinds = text === '' ? [] : sortedBy(KINDS, (kind) => Number(kind !== guessed));
  const found = candidates(project, held, side, query);
  const title = held ? t('graph.link-from', { name: titleOfCard(held.requirement) }) : t('graph.add-card.title');
  return (
    <Dialog title={title} size="medium">
      <List label={t('graph.search')} shouldFilter={false} loop className={palette.palette}>
        <List.Input asChild autoFocus value={query} onValueChange={setQuery}>
          <Input placeholder={t('graph.search')} />
        </List.Input>
        <List.List label={t('graph.search')}>
          <List.Empty>{t('graph.search.empty')}</List.Empty>
          {/* A few matches leave the ways to make a card in sight. */}
          {found.slice(0, text === '' ? MAX_CARDS : 8).map((card) => {
            const { requirement } = card;
            const holder = classOf(project, requirement);
            const finding = held && verdictOnLink(project, linkTo(held, side, card));
            return (
              <List.Item key={requirement.id} value={requirement.id} onSelect={() => close({ id: requirement.id })}>
                <span className={styles.found} title={requirement.text}>
                  <KindIcon kind={card.needs.kind} /> <small>{requirement.id}</small> {titleOfCard(requirement)}
                </span>
                <span className={styles.found} title={finding && t(finding.message)}>
                  {finding && <ToneIcon tone={finding.severity} />}{' '}
                  {holder && <ClassName base={holder.base}>{holder.name}</ClassName>}
                </span>
              </List.Item>
            );
          })}
          {kinds.map((kind) => (
            <List.Item key={`new ${kind}`} value={`new ${kind}`} onSelect={() => close({ text, kind })}>
              <span className={styles.found}>
                <Plus aria-hidden /> {t('graph.make', { kind: t(`need.kind.${kind}`), text })}
              </span>
            </List.Item>
          ))}
        </List.List>
      </List>
    </Dialog>
  );
}
