import { type Link, linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { groupBy, sortedBy } from '../collections';
import { lru, memoize } from '../memoize';
import { titleOfCard } from '../naming/plain-name';
import { classOf, isJudged } from '../project/classes';
import { linksOf } from '../project/requirements';
import { type Assessment, type Finding, openProblems } from '../rules/finding';
import type { Card, LinkedCards } from '../rules/read-card';
import { isConstant } from '../unreal/needs';
import { cardsOfFeature, type GameFeature } from './features';
import { type Hop, hopOf, STAGES, type Stage, stageOf } from './hops';

/** A card in a flow. */
export interface Pin {
  readonly id: string;
  readonly card: Assessment;
  readonly title: string;
  readonly stage: Stage;
  /** It is absent while the card is unplaced. */
  readonly projectClass?: ProjectClass;
}

/** A link in a flow. It runs from cause to effect, so a value is the source of the display that reads it. */
export interface Wire {
  readonly key: string;
  readonly link: Link;
  readonly source: Pin;
  readonly target: Pin;
  /** It is absent until both cards are placed. It is `broken` exactly when the rules report an error on the link. */
  readonly hop?: Hop;
  /** The worst error or warning on the link that nobody has waived. */
  readonly finding?: Finding;
}

/** How one feature runs, from a player's input to what everyone sees. */
export interface Flow {
  /** In the project's order. */
  readonly pins: readonly Pin[];
  /** In the order in which they happen. */
  readonly wires: readonly Wire[];
  readonly isOnline: boolean;
}

/** The pins of one class at one stage. A class that both decides and keeps a value has two nodes. */
export interface FlowNode extends Pick<Pin, 'stage' | 'projectClass'> {
  readonly key: string;
  readonly pins: readonly Pin[];
}

/** The flow of a feature, or of the whole project. It includes the cards that the feature's own are linked to. */
export function flowOf(project: Project, feature?: GameFeature): Flow {
  const { cards } = analyse(project);
  const own = (feature ? cardsOfFeature(project, feature) : [...project.requirements.values()].filter(isJudged)).map(
    ({ id }) => id,
  );
  const links = feature?.by === 'cards' ? linksThrough(project, own) : linksAround(project, own);
  const ids = new Set([...own, ...links.flatMap(({ link }) => [link.from, link.to])]);
  const pins = sortedBy([...ids], (id) => cards.positionOf(id))
    .flatMap((id) => cards.get(id) ?? [])
    .map((card) => pinOf(project, card));
  const pinsById = new Map(pins.map((pin) => [pin.id, pin]));
  const wires = links.flatMap(({ link }) => {
    const [from, to] = [pinsById.get(link.from), pinsById.get(link.to)];
    if (!from || !to) return [];
    const finding = openProblems(from.card).find((each) => each.link && linkKey(each.link) === linkKey(link));
    return wireOf(link, from, to, finding);
  });
  const games = pins.flatMap(({ card }) => card.holder?.game ?? []);
  const isOnline = (games.length > 0 ? games : [project.game]).some(({ net }) => net !== 'standalone');
  return { pins, wires: inPlayOrder(pins, wires), isOnline };
}

export function pinOf(project: Project, card: Assessment): Pin {
  const { requirement } = card;
  return {
    id: requirement.id,
    card,
    title: distinctTitle(project, requirement),
    stage: stageOf(project, card),
    projectClass: classOf(project, requirement),
  };
}

const titleInSection = memoize((card: Requirement) => JSON.stringify([card.section, titleOfCard(card)]));
const byTitle = lru((requirements: Project['requirements']) => groupBy(requirements.values(), titleInSection));

/** The items of a list share their label, so each is called by what follows it. */
function distinctTitle({ requirements }: Project, card: Requirement): string {
  const isShared = !card.title && (byTitle(requirements).get(titleInSection(card))?.length ?? 0) > 1;
  const rest = isShared ? /^.+?(?:: |：)(.+)/s.exec(card.text)?.[1] : undefined;
  return titleOfCard(rest ? { text: rest } : card);
}

export function wireOf(link: Link, from: Pin, to: Pin, finding?: Finding): Wire {
  const linked = { link, from: from.card, to: to.card };
  const [source, target] = runsBackwards(linked) ? [to, from] : [from, to];
  const isPlaced = from.projectClass && to.projectClass;
  const hop = finding?.severity === 'error' ? 'broken' : isPlaced && hopOf(link.kind, from, to);
  return { key: linkKey(link), link, source, target, hop, finding };
}

export const nodeKeyOf = ({ stage, projectClass }: Pin): string => `${stage} ${projectClass?.id ?? ''}`;

export function nodesOf(pins: readonly Pin[]): FlowNode[] {
  return [...groupBy(pins, nodeKeyOf)].flatMap(([key, held]) =>
    held.slice(0, 1).map(({ stage, projectClass }) => ({ key, stage, projectClass, pins: held })),
  );
}

/** A rule looks a value up when it runs. But a display, a derived value or a listener is set off by what it reads. */
function runsBackwards({ link, from, to }: LinkedCards): boolean {
  const { kind } = from.needs;
  return link.kind === 'reads' && (kind === 'display' || kind === 'data' || to.needs.kind === 'event');
}

/** The link that a wire from one card to another most likely means. A wire out of a value or an event is a read of it. */
export function linkAlong(source: Card, target: Card): Link {
  const [from, to] = [source.requirement.id, target.requirement.id];
  const [cause, effect] = [source.needs.kind, target.needs.kind];
  if (cause === 'data' || (cause === 'event' && effect !== 'data')) return { from: to, to: from, kind: 'reads' };
  if (cause === 'display' && (effect === 'data' || effect === 'event')) return { from, to, kind: 'reads' };
  if (effect === 'data') return { from, to, kind: isConstant(target.needs) ? 'reads' : 'writes' };
  return { from, to, kind: 'calls' };
}

const sourceOf = (linked: LinkedCards): string => (runsBackwards(linked) ? linked.link.to : linked.link.from);
const targetOf = (linked: LinkedCards): string => (runsBackwards(linked) ? linked.link.from : linked.link.to);

/** Looking a value up changes nothing, so nothing follows from it. */
const isLookUp = (linked: LinkedCards): boolean => linked.link.kind === 'reads' && !runsBackwards(linked);

function linksAt(project: Project, id: string): LinkedCards[] {
  const { cards } = analyse(project);
  return linksOf(project, id).flatMap((link) => {
    const [from, to] = [cards.get(link.from), cards.get(link.to)];
    return from && to && isJudged(from.requirement) && isJudged(to.requirement) ? { link, from, to } : [];
  });
}

const distinct = (links: readonly LinkedCards[]): LinkedCards[] => [
  ...new Map(links.map((each) => [each.link, each])).values(),
];

/** The links among some cards, the cards that they are linked to, and the displays of what they change. */
function linksAround(project: Project, ids: readonly string[]): LinkedCards[] {
  const own = new Set(ids);
  const near = ids.flatMap((id) => linksAt(project, id));
  const changed = new Set(near.filter((each) => !isLookUp(each) && !own.has(targetOf(each))).map(targetOf));
  const showing = [...changed].flatMap((id) =>
    linksAt(project, id).filter((each) => sourceOf(each) === id && runsBackwards(each)),
  );
  const met = new Set([...near, ...showing].flatMap(({ link }) => [link.from, link.to]));
  return distinct(
    [...met].flatMap((id) => linksAt(project, id).filter(({ link }) => met.has(link.from) && met.has(link.to))),
  );
}

/** The links that lead to some cards, and those that follow from them, however far. */
function linksThrough(project: Project, ids: readonly string[]): LinkedCards[] {
  const follow = (near: typeof sourceOf, far: typeof sourceOf): LinkedCards[] => {
    const reached = new Set(ids);
    const found: LinkedCards[] = [];
    for (const id of reached) {
      for (const linked of linksAt(project, id).filter((each) => near(each) === id)) {
        found.push(linked);
        if (!isLookUp(linked)) reached.add(far(linked));
      }
    }
    return found;
  };
  return distinct([...follow(targetOf, sourceOf), ...follow(sourceOf, targetOf)]);
}

/** Tells one story to its end before the next. Within one, a card looks up, then changes, and the screens come last. */
function inPlayOrder(pins: readonly Pin[], wires: readonly Wire[]): Wire[] {
  const looksUp = ({ link, source }: Wire): boolean => link.kind === 'reads' && source.id === link.from;
  const leaving = groupBy(
    sortedBy(wires, (wire) => Number(!looksUp(wire))),
    ({ source }) => source,
  );
  const caused = new Set(wires.filter((wire) => !looksUp(wire)).map(({ target }) => target));
  const starts = sortedBy(pins, (pin) => STAGES.indexOf(pin.stage) + (caused.has(pin) ? STAGES.length : 0));
  return starts.flatMap((start) => {
    const reached = new Set([start]);
    const story: Wire[] = [];
    for (const pin of reached) {
      for (const wire of leaving.get(pin) ?? []) {
        story.push(wire);
        if (!looksUp(wire)) reached.add(wire.target);
      }
      leaving.delete(pin);
    }
    return sortedBy(story, ({ source, target }) => Number(source.stage === 'result' || target.stage === 'result'));
  });
}
