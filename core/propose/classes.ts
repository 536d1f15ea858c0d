import { dequal } from 'dequal';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { groupBy, groupByEach, idsOf, patched, sortedBy } from '../collections';
import { isStatement, runInLabelOf, withLabels, withoutParentheses } from '../document/prose';
import { headingPathsOf, headingsOf, sharedHeadings } from '../document/sections';
import { memoize } from '../memoize';
import { titleOfCard } from '../naming/plain-name';
import { classById } from '../project/classes';
import { randomId } from '../project/ids';
import { type ReferenceField, referenceError, replaceReferences } from '../project/references';
import { gameModeOf, rosterClass } from '../project/roster';
import type { Card } from '../rules/read-card';
import { glossaryOf, termsOfClass } from '../rules/subjects';
import { capitalise, foldCase } from '../text';
import { type ClassDraft, ClassMaker, type ProposedWithController, stableId } from './class-maker';
import { kindByNeeds } from './kind-by-cards';
import { columnEdits, type StatsTable, statsTablesOf } from './stats-tables';
import { readTerm, singularOf, spelledInEnglish } from './terms';
import { KIND_NAMES } from './thing-kinds';
import { findThings, impliedRoots, type Thing } from './things';
import { withoutLabel } from './titles';

export interface ProposedClass {
  /** What the document calls it. */
  readonly term: string;
  readonly class: ProjectClass;
  /** The ids of the cards about it. */
  readonly cards: readonly string[];
  /** The proposed classes that it derives from, the nearest first. */
  readonly ancestors?: readonly ProjectClass[];
  /** For a DataTable, the document's table. */
  readonly table?: StatsTable;
}

/**
 * The classes that the documents describe and the project lacks, each after those that it refers to. With `among`, the
 * cards that an import has just added, only those that would not be proposed without these cards.
 */
export function proposeClasses(project: Project, among?: ReadonlySet<string>): ProposedClass[] {
  const cards = analyse(project).cards.inOrder;
  const earlier = among ? cards.filter(({ requirement }) => !among.has(requirement.id)) : [];
  const declined = idsOf(proposeFor(project, earlier).map((each) => each.class));
  const proposals = proposeFor(project, cards);
  const isFresh = (each: ProposedClass): boolean => each.cards.length > 0 && !declined.has(each.class.id);
  const lineages = proposals.filter(isFresh).flatMap((each) => [each.class, ...(each.ancestors ?? [])]);
  const controllers = new Set(lineages.map(({ possessedBy }) => possessedBy));
  return proposals.filter((each) => isFresh(each) || controllers.has(each.class.id));
}

/** Whether the project has a class that was proposed for it. If so, a person has seen the others and left them out. */
export function hasAcceptedProposals(project: Project): boolean {
  const cards = analyse(project).cards.inOrder;
  const keys = [...findThings(project, cards), ...statsTablesOf(project, cards)].map(({ key }) => key);
  return keys.some((key) => classById(project, stableId(key)));
}

function proposeFor(project: Project, cards: readonly Card[]): ProposedClass[] {
  const things = withoutLoneHero(findThings(project, cards));
  // An implied root is proposed only when a child needs it.
  const byKey = new Map([...things, ...impliedRoots(things)].map((thing) => [thing.key, thing]));
  const maker = new ClassMaker(project);
  const proposals = new Map<string, ProposedClass>();
  const add = (proposal: ProposedClass): void => void proposals.set(proposal.class.id, proposal);
  const classOf = (thing: Thing): ProjectClass => {
    const existing = proposals.get(stableId(thing.key))?.class ?? existingClassFor(project, thing);
    if (existing) return existing;
    const [parent] = thing.parents
      .flatMap((key) => byKey.get(key) ?? [])
      .filter(({ kind, rank }) => kind === thing.kind && rank < thing.rank);
    const { own, controller } = maker.make({ ...draftOf(thing), parent: parent && classOf(parent) });
    if (controller) add({ term: 'AI', class: controller, cards: [] });
    const above = proposals.get(own.parent ?? '');
    add({
      term: capitalise(thing.terms[0].text),
      class: own,
      cards: thing.cards.map(({ requirement }) => requirement.id),
      ancestors: above && [above.class, ...(above.ancestors ?? [])],
    });
    return own;
  };
  for (const thing of sortedBy(things, ({ kind }) => KIND_NAMES.indexOf(kind))) classOf(thing);
  for (const table of statsTablesOf(project, cards)) {
    const id = stableId(table.key);
    if (classById(project, id) || table.cards.some(({ partOf }) => partOf)) continue;
    const { own } = maker.make({ id, kind: 'table', words: table.words });
    add({ term: table.title, class: { ...own, rows: table.rows }, cards: [...idsOf(table.cards)], table });
  }
  return [...proposals.values()];
}

/** A game's only hero is the character that the project already has. */
function withoutLoneHero(things: readonly Thing[]): readonly Thing[] {
  const others = things.filter(({ kind }) => kind !== 'hero');
  return things.length - others.length === 1 ? others : things;
}

/** "Inventory" can be both a component and a screen. */
const lookupKey = (term: string, isScreen: boolean): string =>
  `${foldCase(singularOf(term)).replaceAll(' ', '')}${isScreen ? ' screen' : ''}`;

const classesByTerm = memoize(({ name, classes }: Project) =>
  groupByEach(
    classes.filter(({ base }) => base !== 'DataTable'),
    (each) => termsOfClass(name, each).map((term) => lookupKey(term, each.base === 'UserWidget')),
  ),
);

/** The project's class for a thing: one that was proposed for it, or that a person named in any of the document's words. */
function existingClassFor(project: Project, { key, terms, kind }: Thing): ProjectClass | undefined {
  const wordings = [...new Set(terms)].flatMap(({ text, words }) => [text, words.join(' ')]);
  const [called] = wordings.flatMap((each) => classesByTerm(project).get(lookupKey(each, kind === 'screen')) ?? []);
  return classById(project, stableId(key)) ?? called;
}

const MOST_TERMS = 3;

/** Its purpose starts with the document's own terms, by which a reader and `termsOfClass` both recognise it. */
function draftOf({ key, kind, terms, cards }: Thing): ClassDraft {
  const distinct = [...groupBy(new Set(terms), ({ text }) => foldCase(singularOf(text))).values()];
  const names = distinct.slice(0, MOST_TERMS).flatMap(([first]) => first?.text ?? []);
  const description = cards.map(({ requirement }) => withoutLabel(requirement.text)).find(isStatement);
  const purpose = withLabels([capitalise(names.join(' / '))], titleOfCard({ text: description ?? '' }));
  return { id: stableId(key), kind, words: terms[0].words, purpose };
}

/** Adds the chosen classes, without their references to proposals that were not chosen or were given another base. */
export function classEdits(project: Project, chosen: readonly ProposedClass[]): Edit[] {
  const fresh = chosen.filter((each) => !classById(project, each.class.id));
  const together = { classes: [...project.classes, ...fresh.map((each) => each.class)] };
  const added = fresh.map(({ class: proposed, ancestors = [] }) => {
    const fits = (id: string, field: ReferenceField): boolean => !referenceError(together, proposed, field, id);
    // A zombie whose parent was left out still needs the controller that it would have inherited.
    const adopted = ancestors.reduce(
      (child, { id, parent, possessedBy, ownedBy, attachedTo }) =>
        child.parent === id && !fits(id, 'parent')
          ? patched(child, { parent, possessedBy, ownedBy, attachedTo })
          : child,
      proposed,
    );
    return replaceReferences(adopted, (id, field) => (fits(id, field) ? id : undefined));
  });
  const tables = fresh.flatMap(({ table, class: { id, base } }) =>
    table && base === 'DataTable' ? { table, id } : [],
  );
  return [...addClassEdits(project, added), ...columnEdits(project, tables)];
}

/** A GameMode that names no default pawn takes the likeliest body, which a new hero would be. So this names the old one. */
export function addClassEdits(project: Project, added: readonly ProjectClass[]): Edit[] {
  const edits = added.map((each): Edit => ({ type: 'add-class', class: each }));
  const [mode, pawn] = [gameModeOf(project), rosterClass(project, 'DefaultPawnClass')];
  const pawnAfter = rosterClass({ ...project, classes: [...project.classes, ...added] }, 'DefaultPawnClass');
  if (!mode || !pawn || pawn === pawnAfter) return edits;
  const roster = { ...mode.roster, DefaultPawnClass: pawn.id };
  return [...edits, { type: 'change-class', change: { id: mode.id, roster } }];
}

/** A class for cards that a person has picked: the thing that most are about, or else one named after their heading. */
export function proposeClassFor(project: Project, ids: readonly string[]): ProposedWithController | undefined {
  const cards = ids.flatMap((id) => analyse(project).cards.get(id) ?? []);
  const maker = new ClassMaker(project);
  const described = findThings(project, cards).filter(
    (thing) => thing.cards.length * 2 > cards.length && !existingClassFor(project, thing),
  );
  const [thing] = sortedBy(described, ({ rank }) => -rank);
  const paths = cards.map(({ requirement }) => headingsOf(project, requirement));
  const shared = sharedHeadings(paths);
  const everyPath = [...project.requirements.values()].flatMap((card) =>
    card.skip ? [] : [headingsOf(project, card)],
  );
  const path = withoutStockHeadings(shared.length > 0 ? shared : (paths[0] ?? []), everyPath);
  const hasSubsections = shared.length > 0 && paths.some(({ length }) => length > path.length);
  if (thing && !hasSubsections) {
    const [parent] = thing.parents.flatMap((key) => classById(project, stableId(key)) ?? []);
    return maker.make({ ...draftOf(thing), parent });
  }
  const underHeading = everyPath.filter((each) => dequal(each.slice(0, path.length), path));
  // A class that took the heading as its term would draw in the cards that were not picked.
  const isWholeSection = cards.length * 2 > underHeading.length;
  const labels = new Set(cards.map(({ requirement }) => runInLabelOf(withoutParentheses(requirement.text))));
  const [label] = !isWholeSection && labels.size === 1 ? labels : [];
  const section = label ?? path.at(-1);
  if (!section) return undefined;
  const term = readTerm(section);
  const words =
    term && term.head?.use !== 'list' ? term.words : spelledInEnglish(section.replace(/界面$/, '')).slice(0, 3);
  const parent = parentUnder(project, path);
  const kind = parent ? 'hero' : (term?.kind ?? kindByNeeds(cards));
  const purpose = isWholeSection ? section : label;
  const proposed = maker.make({ id: randomId(), kind, words, purpose, parent });
  return parent ? { own: patched(proposed.own, { folder: parent.folder ?? proposed.own.folder }) } : proposed;
}

const MIN_USES_OF_STOCK_HEADING = 3;

/** Every hero has "Abilities", so cards under that heading are named after the hero. */
function withoutStockHeadings(path: readonly string[], everyPath: readonly (readonly string[])[]): readonly string[] {
  const end = path.findIndex((heading, at) => {
    const parents = everyPath.filter((each) => each[at] === heading).map((each) => each[at - 1]);
    return new Set(parents).size >= MIN_USES_OF_STOCK_HEADING;
  });
  return end < 0 ? path : path.slice(0, end);
}

/** The Character that the heading above names, or that the classes of the headings beside this one derive from. */
function parentUnder(project: Project, path: readonly string[]): ProjectClass | undefined {
  const glossary = glossaryOf(project.classes, project.name);
  const namedBy = (heading = ''): ProjectClass[] =>
    glossary.inHeading(heading).flatMap(({ projectClass }) => (projectClass.base === 'Character' ? projectClass : []));
  const above = path.slice(0, -1);
  const beside = project.documents
    .flatMap((document) => [...new Set(headingPathsOf(document))])
    .filter((each) => dequal(each.slice(0, -1), above));
  const siblings = beside.flatMap((each) => namedBy(each.at(-1)));
  return namedBy(above.at(-1))[0] ?? siblings.flatMap(({ parent }) => classById(project, parent) ?? [])[0];
}
