import { dequal } from 'dequal';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { PROJECT_RULES } from '../rules/project-rules';
import type { LinkedCards } from '../rules/rule';
import type { Guess } from '../suggest/guess';
import type { Analysis, Assessment, Finding } from './analysis';
import { assess } from './assess';
import { makeFinding } from './make-finding';
import { readCard } from './read-card';
import { holderOf, type Setting, settingOf } from './setting';
import { rankOf } from './severity';
import { type Survey, surveyChanges, surveyOf } from './survey';

/** An analysis, with what the next one needs in order to tell what has changed. */
export interface Judgement extends Analysis {
  readonly links: readonly Link[];
  readonly setting: Setting;
  readonly survey: Survey;
}

export type Guesser = (requirement: Requirement) => Guess;

/** Judges a project. Given the judgement of any other, it judges again only the cards on which the two differ. */
export function judgeProject(project: Project, guesser: Guesser, earlier?: Judgement): Judgement {
  const setting = settingOf(project);
  const last = earlier && judgesAlike(earlier.setting, setting) ? earlier : undefined;
  const { cards, changed } = readCards(project, guesser, last);
  const survey = surveyOf(project);

  const touched = new Set(changed);
  if (last) {
    for (const { from, to } of project.links) if (changed.has(to)) touched.add(from);
    for (const { from } of differingLinks(last.links, project.links)) touched.add(from);
    for (const id of surveyChanges(last.survey, survey)) touched.add(id);
  }
  const links = linksFrom(touched, project.links, cards);
  for (const id of touched) {
    const card = cards.get(id);
    if (card) cards.set(id, assess(card, links.get(id) ?? [], setting, survey));
  }

  const own = PROJECT_RULES.flatMap((rule) =>
    rule.find(project, cards).flatMap((spot) => makeFinding(rule, setting, spot)),
  );
  return { cards, ...listFindings(own, cards.values()), links: project.links, setting, survey };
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
      cards.set(id, { ...readCard(requirement, guess, holder, project.game), findings: [] });
      changed.add(id);
    }
  }
  return { cards, changed };
}

/** An edit leaves the links before and after it as they were, so only those between need a look. */
function differingLinks(before: readonly Link[], after: readonly Link[]): Link[] {
  if (before === after) return [];
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.slice(head, before.length - tail).concat(after.slice(head, after.length - tail));
}

function linksFrom(
  ids: ReadonlySet<string>,
  links: readonly Link[],
  cards: Analysis['cards'],
): Map<string, LinkedCards[]> {
  const found = new Map<string, LinkedCards[]>();
  for (const link of links) {
    if (!ids.has(link.from)) continue;
    const from = cards.get(link.from);
    const to = cards.get(link.to);
    if (from && to && !found.get(link.from)?.push({ link, from, to })) found.set(link.from, [{ link, from, to }]);
  }
  return found;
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
