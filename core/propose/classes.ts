import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { groupBy, idsOf, sortedBy } from '../collections';
import { isStatement, withLabels } from '../document/prose';
import { headingsOf } from '../document/sections';
import { applyEdits } from '../edits/apply-edits';
import { titleOfCard } from '../naming/plain-name';
import { classById } from '../project/classes';
import { randomId } from '../project/ids';
import { referenceError, replaceReferences } from '../project/references';
import type { Card } from '../rules/read-card';
import { termsOfClass } from '../rules/subjects';
import { capitalise, foldCase } from '../text';
import { type ClassDraft, classesOfKind, type ProposedWithController, stableId } from './class-of-kind';
import { columnEdits, type StatsTable, statsTablesOf } from './stats-tables';
import { readTerm, singularOf, spelledInEnglish } from './terms';
import { KIND_NAMES } from './thing-kinds';
import { findThings, kindByNeeds, type Thing } from './things';
import { withoutLabel } from './titles';

export interface ProposedClass {
  /** What the document calls it. */
  readonly term: string;
  readonly class: ProjectClass;
  /** The ids of the cards about it. */
  readonly cards: readonly string[];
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
  const declined = new Set(proposeFor(project, earlier).map((each) => each.cards.length > 0 && each.class.id));
  const fresh = proposeFor(project, cards).filter((each) => !declined.has(each.class.id));
  return fresh.filter(
    (each) => each.cards.length > 0 || fresh.some((body) => body.class.possessedBy === each.class.id),
  );
}

function proposeFor(project: Project, cards: readonly Card[]): ProposedClass[] {
  const things = findThings(project, cards);
  const byKey = new Map(things.map((thing) => [thing.key, thing]));
  const proposals: ProposedClass[] = [];
  let grown = project;
  const add = (proposal: ProposedClass): void => {
    proposals.push(proposal);
    grown = { ...grown, classes: [...grown.classes, proposal.class] };
  };
  const classOf = (thing: Thing): ProjectClass => {
    const existing = classById(grown, stableId(thing.key)) ?? classCalled(project, thing);
    if (existing) return existing;
    const [parent] = thing.parents
      .flatMap((key) => byKey.get(key) ?? [])
      .filter(({ kind, rank }) => kind === thing.kind && rank < thing.rank);
    const draft = { ...draftOf(thing), parent: parent && classOf(parent) };
    const { own, controller } = classesOfKind(grown, draft);
    if (controller) add({ term: 'AI', class: controller, cards: [] });
    add({
      term: capitalise(thing.terms[0].text),
      class: own,
      cards: thing.cards.map(({ requirement }) => requirement.id),
    });
    return own;
  };
  for (const thing of sortedBy(things, ({ kind }) => KIND_NAMES.indexOf(kind))) classOf(thing);
  for (const table of statsTablesOf(
    project,
    cards.map(({ requirement }) => requirement),
  )) {
    const { title, words, rows, columns } = table;
    const id = stableId(`table ${title} ${columns.map(({ symbol }) => symbol)}`);
    if (classById(grown, id) || table.cards.some(({ partOf }) => partOf)) continue;
    const { own } = classesOfKind(grown, { id, kind: 'table', words });
    add({ term: title, class: { ...own, rows }, cards: [...idsOf(table.cards)], table });
  }
  return proposals;
}

/** The project's own class for a thing, which a person may have named in any of the document's words. */
function classCalled(project: Project, { terms, kind }: Thing): ProjectClass | undefined {
  const plain = (term: string): string => foldCase(singularOf(term)).replaceAll(' ', '');
  const wanted = new Set(terms.flatMap(({ text, words }) => [plain(text), plain(words.join(' '))]));
  return project.classes.find(
    (each) =>
      (each.base === 'UserWidget') === (kind === 'screen') &&
      each.base !== 'DataTable' &&
      termsOfClass(project.name, each).some((term) => wanted.has(plain(term))),
  );
}

const MOST_TERMS = 3;

/** Its purpose starts with the document's own terms, by which a reader and `termsOfClass` both recognise it. */
function draftOf({ key, kind, terms, cards }: Thing): ClassDraft {
  const distinct = [...groupBy(terms, ({ text }) => foldCase(singularOf(text))).values()];
  const names = distinct.slice(0, MOST_TERMS).flatMap(([first]) => first?.text ?? []);
  const description = cards.map(({ requirement }) => withoutLabel(requirement.text)).find(isStatement);
  const purpose = withLabels([capitalise(names.join(' / '))], titleOfCard({ text: description ?? '' }));
  return { id: stableId(key), kind, words: terms[0].words, purpose };
}

/** Adds the chosen classes, without their references to proposals that were not chosen or were given another base. */
export function classEdits(project: Project, chosen: readonly ProposedClass[]): Edit[] {
  const edits: Edit[] = [];
  let current = project;
  for (const { class: proposed, table } of chosen) {
    if (classById(current, proposed.id)) continue;
    const added = replaceReferences(proposed, (id, field) =>
      referenceError(current, proposed, field, id) ? undefined : id,
    );
    const more: Edit[] = [
      { type: 'add-class', class: added },
      ...(table && added.base === 'DataTable' ? columnEdits(current, table, added.id) : []),
    ];
    edits.push(...more);
    current = applyEdits(current, more);
  }
  return edits;
}

/** A class for cards that a person has picked: the thing that most are about, or else one named after their section. */
export function proposeClassFor(project: Project, ids: readonly string[]): ProposedWithController | undefined {
  const cards = ids.flatMap((id) => analyse(project).cards.get(id) ?? []);
  const isNew = (thing: Thing): boolean => !classById(project, stableId(thing.key)) && !classCalled(project, thing);
  const described = findThings(project, cards).filter((thing) => thing.cards.length * 2 > cards.length && isNew(thing));
  const [thing] = sortedBy(described, ({ rank }) => -rank);
  if (thing) {
    const [parent] = thing.parents.flatMap((key) => classById(project, stableId(key)) ?? []);
    return classesOfKind(project, { ...draftOf(thing), parent });
  }
  const section = cards[0] && headingsOf(project, cards[0].requirement).at(-1);
  if (!section) return undefined;
  const term = readTerm(section);
  const words =
    term && term.head?.use !== 'list' ? term.words : spelledInEnglish(section.replace(/界面$/, '')).slice(0, 3);
  return classesOfKind(project, { id: randomId(), kind: term?.kind ?? kindByNeeds(cards), words, purpose: section });
}
