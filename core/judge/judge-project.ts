import { dequal } from 'dequal';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupBy } from '../group-by';
import { PROJECT_RULES } from '../rules/project-rules';
import type { LinkedCards } from '../rules/rule';
import type { Guess } from '../suggest/guess';
import type { Analysis, Assessment, Finding } from './analysis';
import { assess } from './assess';
import { type Claim, claimsOf, type Firsts, firstsOf, reviseFirsts } from './claims';
import { differing } from './differing';
import { makeFinding } from './make-finding';
import { readCard } from './read-card';
import { holderOf, type Setting, settingOf } from './setting';
import { rankOf } from './severity';

/** An analysis, with what the next one needs in order to tell what has changed. */
export interface Judgement extends Analysis {
  readonly links: readonly Link[];
  readonly setting: Setting;
  readonly firsts: Firsts;
}

type Cards = Analysis['cards'];
export type Guesser = (requirement: Requirement) => Guess;

/** Judges a project. Given the judgement of any other, it judges again only the cards on which the two differ. */
export function judgeProject(project: Project, guesser: Guesser, earlier?: Judgement): Judgement {
  const { links } = project;
  const setting = settingOf(project);
  const last = earlier && judgesAlike(earlier.setting, setting) ? earlier : undefined;
  const { cards, changed } = readCards(project, guesser, last);

  const touched = new Set(changed);
  if (last) {
    for (const { from, to } of links) if (changed.has(to)) touched.add(from);
    for (const { from } of differing(last.links, links)) touched.add(from);
  }
  for (const [card, linked] of withLinks(touched, links, cards)) {
    cards.set(card.requirement.id, { ...card, claims: claimsOf(card, linked) });
  }
  const { firsts, affected } = last
    ? reviseFirsts(last.firsts, disputedClaims(last.cards, cards, touched), cards)
    : { firsts: firstsOf(cards.values()), affected: [] };
  for (const id of affected) touched.add(id);
  for (const [card, linked] of withLinks(touched, links, cards)) {
    cards.set(card.requirement.id, assess(card, linked, { ...setting, firsts }));
  }

  const own = PROJECT_RULES.flatMap((rule) =>
    rule.find(project, cards).flatMap((spot) => makeFinding(rule, setting, spot)),
  );
  return { cards, ...listFindings(own, cards.values()), links, setting, firsts };
}

function judgesAlike(a: Setting, b: Setting): boolean {
  const isSameGame = a.game.net === b.game.net && a.game.travel === b.game.travel;
  return isSameGame && a.underModeBase === b.underModeBase && dequal(a.severities, b.severities);
}

/** Keeps the last assessment of each card whose words, guess and class are as they were. The rest await the rules. */
function readCards(
  project: Project,
  guesser: Guesser,
  last: Judgement | undefined,
): { cards: Map<string, Assessment>; changed: Set<string> } {
  const holders = new Map(project.classes.map((each) => [each.id, holderOf(project, each)]));
  const cards = new Map<string, Assessment>();
  const changed = new Set<string>();
  for (const requirement of project.requirements.values()) {
    const { id, placedIn, skip } = requirement;
    const holder = skip || placedIn === undefined ? undefined : holders.get(placedIn);
    const guess = guesser(requirement);
    const kept = last?.cards.get(id);
    if (kept?.requirement === requirement && kept.guess === guess && kept.holder?.base === holder?.base) {
      cards.set(id, kept);
    } else {
      cards.set(id, { ...readCard(requirement, guess, holder, project.game), claims: [], findings: [] });
      changed.add(id);
    }
  }
  return { cards, changed };
}

/** The claims whose first card may now be another: those made or dropped, and those of cards that changed places. */
function disputedClaims(before: Cards, after: Cards, touched: Iterable<string>): Set<Claim> {
  const disputed = new Set<Claim>();
  const shifted = new Set(differing([...before.keys()], [...after.keys()]));
  for (const id of [...touched, ...shifted]) {
    const was = before.get(id)?.claims ?? [];
    const is = after.get(id)?.claims ?? [];
    for (const claim of shifted.has(id) ? [...was, ...is] : differing(was, is)) disputed.add(claim);
  }
  return disputed;
}

/** Each of these cards, with the links that start at it. */
function withLinks(ids: ReadonlySet<string>, links: readonly Link[], cards: Cards): [Assessment, LinkedCards[]][] {
  const outgoing = groupBy(
    links.filter(({ from }) => ids.has(from)),
    ({ from }) => from,
  );
  return [...ids].flatMap((id): [Assessment, LinkedCards[]][] => {
    const from = cards.get(id);
    if (!from) return [];
    const linked = (outgoing.get(id) ?? []).flatMap((link) => {
      const to = cards.get(link.to);
      return to ? [{ link, from, to }] : [];
    });
    return [[from, linked]];
  });
}

function listFindings(own: readonly Finding[], cards: Iterable<Assessment>): Pick<Analysis, 'findings' | 'waived'> {
  const ranks: Finding[][] = [];
  const waived: Finding[] = [];
  const file = (finding: Finding): void => {
    const rank = rankOf(finding);
    if (finding.waiver) waived.push(finding);
    else if (!ranks[rank]?.push(finding)) ranks[rank] = [finding];
  };
  own.forEach(file);
  for (const { findings } of cards) findings.forEach(file);
  return { findings: ranks.reduce((all, rank) => all.concat(rank), []), waived };
}
