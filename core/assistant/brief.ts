import { type Message, message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { idsOf } from '../collections';
import { fieldLabels } from '../compare/field-labels';
import { headingsOf } from '../document/sections';
import { titleOfCard } from '../naming/plain-name';
import { withoutMark } from '../project/assistant-marks';
import { classById, classOf, isUnplaced } from '../project/classes';
import { replaceReferences } from '../project/references';
import { linksOf, requirementsInOrder, sectionsOf } from '../project/requirements';
import type { Finding } from '../rules/finding';
import { ruleText } from '../rules/rule';
import { foldCase } from '../text';
import { fixForAssistant } from './fix-for-assistant';
import { settledCards } from './held-changes';

/** What a brief asks about. */
export type BriefScope =
  | { readonly of: 'all' | 'problems' }
  | { readonly of: 'section'; readonly section: string }
  | { readonly of: 'cards'; readonly ids: readonly string[] };

const problemsIn = (project: Project): Finding[] =>
  analyse(project).findings.filter(({ severity }) => severity !== 'info');

/** The cards in a scope, in the project's order. A problem on a link brings the cards at both its ends. */
export function cardsInScope(project: Project, scope: BriefScope): readonly Requirement[] {
  const all = requirementsInOrder(project.requirements);
  if (scope.of === 'all') return all;
  if (scope.of === 'section') {
    const wanted = foldCase(scope.section).trim();
    return all.filter((card) =>
      [card.section ?? '', ...headingsOf(project, card)].some((each) => foldCase(each).trim() === wanted),
    );
  }
  const ids = new Set(
    scope.of === 'cards' ? scope.ids : problemsIn(project).flatMap(({ requirement, link }) => [requirement, link?.to]),
  );
  return all.filter(({ id }) => ids.has(id));
}

/** A chat answers this many cards before it reaches the end of what it may write at once. */
const PART = { cards: 150, characters: 30_000 };
/** From this share of a full part on, it ends with its section. */
const FULL_ENOUGH = 0.8;

/** Splits cards into parts. Where one ends depends only on the cards before it, so cards that an answer adds shift none. */
export function inParts(cards: readonly Requirement[]): Requirement[][] {
  let part: Requirement[] = [];
  const parts = [part];
  let characters = 0;
  for (const card of cards) {
    const fullness = Math.max(part.length / PART.cards, characters / PART.characters);
    if (fullness >= (card.section === part.at(-1)?.section ? 1 : FULL_ENOUGH)) {
      part = [];
      parts.push(part);
      characters = 0;
    }
    part.push(card);
    characters += card.text.length;
  }
  return parts;
}

export interface Brief {
  readonly text: string;
  /** The ids of the cards that it asks about. */
  readonly ids: readonly string[];
  /** How many parts the whole scope has. */
  readonly parts: number;
}

const MAX_LISTED = 60;

/** Throws a `UserError` if a scope names a card or a section that the project lacks, or problems when there are none. */
export function assertScopeExists(project: Project, scope: BriefScope): void {
  const unknown = scope.of === 'cards' ? scope.ids.find((id) => !project.requirements.has(id)) : undefined;
  if (unknown !== undefined) throw new UserError(message('explain.no-such-card', { id: unknown, name: project.name }));
  if (scope.of === 'section' && cardsInScope(project, scope).length === 0) {
    const sections = sectionsOf(project).slice(0, MAX_LISTED);
    throw new UserError(message('brief.no-such-section', { section: scope.section, sections }));
  }
  if (scope.of === 'problems' && problemsIn(project).length === 0) throw new UserError(message('brief.no-problems'));
}

/** The prompt for a scope, or for one part of it, counted from 1. */
export function briefOf(project: Project, scope: BriefScope, t: Translator, part?: number): Brief {
  assertScopeExists(project, scope);
  const all = cardsInScope(project, scope);
  const parts = inParts(all);
  const cards = part === undefined ? all : parts[part - 1];
  if (!cards) throw new UserError(message('brief.no-such-part', { count: parts.length }));
  const task = [
    t(scope.of === 'problems' ? 'brief.task.problems' : 'brief.task.place'),
    ...(part !== undefined && parts.length > 1 ? [t('brief.part', { part, count: parts.length })] : []),
  ];
  const problems = scope.of === 'problems' ? problemSection(project, cards, t) : [];
  return { text: briefText(project, task, problems, cards, t), ids: cards.map(({ id }) => id), parts: parts.length };
}

/** What an answer has left to put right, in the project that it gives. */
export interface Shortfall {
  /** The problems that it raised, or left on the cards that it was asked about. */
  readonly findings: readonly Finding[];
  readonly unanswered: readonly Requirement[];
  readonly leftOut: readonly Message[];
}

/** Without `asked`, the answer is taken to be about the whole project. */
export function shortfallOf(
  before: Project,
  after: Project,
  leftOut: readonly Message[],
  asked: readonly string[] = [...after.requirements.keys()],
): Shortfall | undefined {
  const ids = new Set(asked);
  const known = new Set(problemsIn(before).map(({ key, severity }) => `${severity} ${key}`));
  const findings = problemsIn(after).filter(
    ({ key, severity, requirement = '' }) => ids.has(requirement) || !known.has(`${severity} ${key}`),
  );
  const unanswered = cardsInScope(after, { of: 'cards', ids: asked }).filter((card) => isUnplaced(after, card));
  return findings.length + unanswered.length + leftOut.length > 0 ? { findings, unanswered, leftOut } : undefined;
}

/** Asks for a correction. It repeats the rules, so that it also works in a new chat. */
export function followUpOf(project: Project, { findings, unanswered, leftOut }: Shortfall, t: Translator): string {
  const [withProblems = []] = inParts(
    cardsInScope(project, {
      of: 'cards',
      ids: findings.flatMap(({ requirement, link }) => [requirement ?? [], link?.to ?? []].flat()),
    }),
  );
  const [open = []] = inParts(unanswered);
  const cards = cardsInScope(project, { of: 'cards', ids: [...idsOf([...withProblems, ...open])] });
  const reasons = leftOut.slice(0, MAX_LISTED).map((each) => `- ${oneLine(t(each))}`);
  const newIds = Object.entries(newIdsIn(project.requirements.values())).map(([own, id]) => oneLine(`${own} = ${id}`));
  const sections = [
    ...section(t('brief.new-ids'), newIds.slice(-MAX_LISTED)),
    ...problemSection(project, withProblems, t, findings),
    ...section(t('brief.left-out'), reasons),
    ...section(t('brief.unanswered'), open.length > 0 ? [open.map(({ id }) => id).join(', ')] : []),
  ];
  return briefText(project, [t('brief.task.follow-up')], sections, cards, t);
}

/** Septet's id for each id that an assistant made up. One that was made up twice means the later card. */
export function newIdsIn(cards: Iterable<Requirement>): Record<string, string> {
  return Object.fromEntries(
    [...cards].flatMap(({ id, assistant }) => (assistant?.id && assistant.id !== id ? [[assistant.id, id]] : [])),
  );
}

/** A card's text must not pass for a line of the brief. */
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${title}\n\n${lines.join('\n')}`] : [];

function briefText(
  project: Project,
  task: readonly string[],
  findings: readonly string[],
  cards: readonly Requirement[],
  t: Translator,
): string {
  const { name, game, conventions = [] } = project;
  const labels = fieldLabels([project], t);
  const maps = project.maps?.map(({ id, name, mode, net }) => ({ id, name, mode: referenceTo(project, mode), net }));
  const travels = project.travels?.map(({ from, to, kind }) => ({ from, to, kind }));
  const { net, players, travel } = game;
  const blocks = [
    t('brief.start'),
    task.join(' '),
    t('brief.guide'),
    ...section(t('brief.game', { name: oneLine(name) }), [
      JSON.stringify({ game: { net, players, travel }, maps, travels }),
    ]),
    ...section(t('brief.classes'), classLines(project)),
    ...section(
      t('brief.conventions'),
      conventions.map((each) => `- ${oneLine(labels.value(['conventions'], each))}`),
    ),
    ...section(t('brief.other-values'), otherValueLines(project, cards)),
    ...findings,
    ...section(t('brief.cards', { count: cards.length }), cardLines(project, cards, t)),
    t('brief.answer-now'),
    t('brief.end'),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** A model keeps names apart better than random ids, so a class goes by its name unless another has it too. */
export function referenceTo(project: Project, id: string | undefined): string | undefined {
  const name = classById(project, id)?.name;
  return name && project.classes.every((each) => each.id === id || (each.name !== name && each.id !== name))
    ? name
    : id;
}

function classLines(project: Project): string[] {
  return project.classes.map((each) => {
    const named = replaceReferences(withoutMark(each), (id) => referenceTo(project, id));
    const { id, name, base, parent, purpose, possessedBy, ownedBy, attachedTo, roster, maps } = named;
    return JSON.stringify({ id, name, base, parent, purpose, possessedBy, ownedBy, attachedTo, roster, maps });
  });
}

/** A part of a project is told the values that the rest holds, so that it links to them and does not add them again. */
function otherValueLines(project: Project, cards: readonly Requirement[]): string[] {
  const asked = idsOf(cards);
  const values = requirementsInOrder(project.requirements).filter(
    (card) =>
      !asked.has(card.id) && classOf(project, card) && card.needs?.kind === 'data' && card.needs.changedBy !== 'nobody',
  );
  return values
    .slice(-MAX_LISTED)
    .map((card) => oneLine(`${card.id} [${referenceTo(project, card.placedIn)}] ${titleOfCard(card)}`));
}

function cardLines(project: Project, cards: readonly Requirement[], t: Translator): string[] {
  const settled = settledCards(project);
  let lastHeading = '';
  return cards.flatMap((card) => {
    const { id, text, placedIn, partOf, skip, symbol, tags, needs } = card;
    const links = linksOf(project, id).flatMap(({ from, kind, to }) => (from === id ? `${kind} ${to}` : []));
    const state = { placedIn: referenceTo(project, placedIn), partOf, skip, symbol, tags, needs };
    const fields = JSON.stringify({ ...state, ...(links.length > 0 && { links }) });
    const line = [id, settled.has(id) ? t('brief.settled') : [], text, fields === '{}' ? [] : fields].flat().join(' ');
    const heading = oneLine(headingsOf(project, card).join(' › ')) || t('cards.no-section');
    const lines = heading === lastHeading ? [oneLine(line)] : [`### ${heading}`, oneLine(line)];
    lastHeading = heading;
    return lines;
  });
}

function problemSection(
  project: Project,
  cards: readonly Requirement[],
  t: Translator,
  findings: readonly Finding[] = problemsIn(project),
): string[] {
  const ids = idsOf(cards);
  const lines = findings
    .filter(({ requirement }) => requirement === undefined || ids.has(requirement))
    .map(({ rule, severity, requirement, classId, link, message: seen, reason }) => {
      const where = link
        ? `${link.from} ${link.kind} ${link.to}`
        : (requirement ?? referenceTo(project, classId) ?? 'game');
      const fix = t('check.fix', {
        fix: fixForAssistant(project, { rule, requirement, fix: t(ruleText(rule, 'fix')) }, t),
      });
      return oneLine(`- ${where}: ${t(`severity.${severity}`)} [${rule}] ${t(seen)} ${t(reason)} ${fix}`);
    });
  return section(t('brief.problems'), lines);
}
