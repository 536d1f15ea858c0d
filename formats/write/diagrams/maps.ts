import { classById } from '../../../core/project/classes';
import { arrowsOf, gameOn, mapsOf, rosterClassOn } from '../../../core/project/maps';
import { outcomesIn } from '../../../core/simulate/cards-by-class';
import { isBadOutcome } from '../../../core/simulate/outcome-of';
import { counts, situationsOf } from '../../../core/simulate/situation';
import type { GameMap } from '../../../schemas/maps';
import { ROSTER_SLOTS } from '../../../schemas/project-class';
import { type DiagramContext, MARKS } from './diagram-context';
import { indented, initDirective, NEUTRAL_STYLE, noteNode, styleOf, titled } from './mermaid-syntax';

const CARD_COLUMNS = 32;
/** A longer chain of maps is too wide for a slide, and is drawn downwards without the default classes. */
const MAX_IN_A_ROW = 4;

/** Draws each map with its GameMode and default classes, and each travel with the cards that it carries or loses. */
export function maps(context: DiagramContext): string[] {
  const { project, t } = context;
  const { shown, more } = context.first(mapsOf(project), context.limits.classes / 2);
  const keys = new Map(shown.map((map, index) => [map.id, `m${index + 1}`]));
  const isRow = shown.length <= MAX_IN_A_ROW;

  const nodes = shown.flatMap((map) => {
    const { net } = gameOn(project, map);
    const defaults = isRow ? ROSTER_SLOTS.map((slot) => rosterClassOn(project, map, slot)) : [];
    const names = [classById(project, map.mode), ...defaults].flatMap((each) => (each ? context.name(each.name) : []));
    const key = keys.get(map.id);
    return [
      `${key}(${titled(context.name(map.name), t(`net.${net}`), ...names)})`,
      `style ${key} ${net === 'standalone' ? NEUTRAL_STYLE : styleOf('GameMode')}`,
    ];
  });

  const drawn = arrowsOf(project).filter(({ from, to }) => keys.has(from.id) && keys.has(to.id));
  const travels = context.first(drawn, context.limits.classes).shown.map((arrow) => ({
    ...arrow,
    ...cargoOf(context, arrow.from, arrow.to, arrow.kind),
  }));
  const truncate = context.share(travels.flatMap(({ carried, lost }) => [carried, lost]));
  const arrows = travels.map(({ from, to, kind, carried, lost }) => {
    const listed = (heading: string, cards: typeof carried): string[] =>
      cards.length > 0 ? [heading, ...context.labels(truncate(cards), CARD_COLUMNS)] : [];
    const label = titled(
      t(`travel.${kind}`),
      ...listed(t('diagrams.maps.carries'), carried),
      ...listed(MARKS.error + t('diagrams.maps.loses'), lost),
    );
    return `${keys.get(from.id)} ${kind === 'seamless' ? '==>' : '-.->'}|${label}| ${keys.get(to.id)}`;
  });

  const remarks = [
    ...(shown.length === 0 ? [t('diagrams.maps.none')] : []),
    ...(more > 0 ? [t('diagrams.maps.more', { count: more })] : []),
  ];
  return [
    `flowchart ${isRow ? 'LR' : 'TB'}`,
    initDirective({ flowchart: { nodeSpacing: 30, rankSpacing: 30, padding: 12, wrappingWidth: 340 } }),
    ...indented([...nodes, ...arrows, ...remarks.flatMap((text) => noteNode('remark', text))]),
  ];
}

/** The cards that are meant to outlast a map, by whether they arrive. */
function cargoOf(
  { project, allBoxes, cards }: DiagramContext,
  from: GameMap,
  to: GameMap,
  kind: 'hard' | 'seamless',
): Record<'carried' | 'lost', DiagramContext['cards']> {
  const situations = situationsOf(project, `${kind}-travel`).filter(
    (each) => counts(each) && each.map?.id === from.id && each.to?.id === to.id,
  );
  const outcomes = outcomesIn(project, allBoxes, situations);
  const travelling = cards.flatMap((card) => {
    const outcome = outcomes.get(card.requirement.id);
    return outcome ? { card, outcome } : [];
  });
  return {
    carried: travelling.filter(({ outcome }) => outcome === 'copied').map(({ card }) => card),
    lost: travelling.filter(({ outcome }) => outcome !== 'stale' && isBadOutcome(outcome)).map(({ card }) => card),
  };
}
