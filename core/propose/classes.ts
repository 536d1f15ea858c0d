import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { groupBy, idsOf, patched, sortedBy } from '../collections';
import { headingsOf } from '../document/sections';
import { applyEdits } from '../edits/apply-edits';
import { titleOfCard } from '../naming/plain-name';
import { classNameKey, closestName } from '../project/class-names';
import { classById } from '../project/classes';
import { randomId } from '../project/ids';
import { newClass } from '../project/new-class';
import { referenceError, replaceReferences } from '../project/references';
import { classInRole } from '../project/roster';
import type { Card } from '../rules/read-card';
import { termsOfClass } from '../rules/subjects';
import { hashOf } from '../suggest/text/hash';
import { capitalise, foldCase } from '../text';
import { FACTS } from '../unreal/facts';
import { columnEdits, type StatsTable, statsTablesOf } from './stats-tables';
import { readTerm, singularOf, spelledInEnglish, stemOfTerm } from './terms';
import { KIND_NAMES, THING_KINDS, type ThingKind } from './thing-kinds';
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
  const known = idsOf(proposeFor(project, earlier).map((each) => each.class));
  return proposeFor(project, cards).filter((each) => !known.has(each.class.id));
}

/** The same thing gets the same id each time, so it is not proposed again after its class was renamed. */
const idOf = (key: string): string => (hashOf(key) >>> 0).toString(36);

function proposeFor(project: Project, cards: readonly Card[]): ProposedClass[] {
  const things = findThings(project, cards);
  const byKey = new Map(things.map((thing) => [thing.key, thing]));
  const proposals: ProposedClass[] = [];
  let grown = project;
  const add = (proposal: ProposedClass): ProjectClass => {
    const isTaken = (name: string): boolean =>
      grown.classes.some((each) => classNameKey(each.name) === classNameKey(name));
    const named = { ...proposal.class, name: closestName(project.name, proposal.class, isTaken) };
    proposals.push({ ...proposal, class: named });
    grown = { ...grown, classes: [...grown.classes, named] };
    return named;
  };
  const aiController = (folder: string | undefined): ProjectClass =>
    grown.classes.find(({ base }) => base === 'AIController') ??
    add({ term: 'AI', class: { ...newClass(project, 'AIController'), id: idOf('AI'), folder }, cards: [] });
  const classOf = (thing: Thing): ProjectClass => {
    const existing = classById(grown, idOf(thing.key)) ?? classCalled(project, thing);
    if (existing) return existing;
    const own = classOfKind(project, thing.kind, thing.terms[0].words, idOf(thing.key));
    const parent = thing.parents
      .flatMap((key) => byKey.get(key) ?? [])
      .filter(({ kind, parents }) => kind === thing.kind && !parents.includes(thing.key))
      .map(classOf)
      .find(({ base }) => base === own.base);
    const related = parent
      ? { id: own.id, base: own.base, name: own.name, folder: own.folder, parent: parent.id }
      : patched(own, { possessedBy: THING_KINDS[thing.kind].isRunByAi ? aiController(own.folder).id : undefined });
    const ids = thing.cards.map(({ requirement }) => requirement.id);
    return add({ term: capitalise(thing.terms[0].text), class: { ...related, purpose: purposeOf(thing) }, cards: ids });
  };
  for (const thing of sortedBy(things, ({ kind }) => KIND_NAMES.indexOf(kind))) classOf(thing);
  for (const table of statsTablesOf(
    project,
    cards.map(({ requirement }) => requirement),
  )) {
    const id = idOf(`table ${table.title} ${table.columns.map(({ symbol }) => symbol)}`);
    if (classById(grown, id) || table.cards.some(({ partOf }) => partOf)) continue;
    const own = classOfKind(project, 'table', table.words, id);
    add({ term: table.title, class: { ...own, rows: table.rows }, cards: [...idsOf(table.cards)], table });
  }
  return proposals;
}

/** The project's own class for a thing, which a person may have named in any of the document's words. */
function classCalled(project: Project, { terms, kind }: Thing): ProjectClass | undefined {
  const plain = (term: string): string => foldCase(singularOf(term)).replaceAll(' ', '');
  const wanted = new Set(terms.flatMap(({ text, words }) => [plain(text), plain(words.join(' '))]));
  const isScreen = kind === 'screen';
  return project.classes.find(
    (each) =>
      (each.base === 'UserWidget') === isScreen &&
      each.base !== 'DataTable' &&
      termsOfClass(project.name, each).some((term) => wanted.has(plain(term))),
  );
}

/** A class for a kind of thing, with the relations to the framework's classes that such a thing usually has. */
function classOfKind(project: Project, kind: ThingKind, words: readonly string[], id: string): ProjectClass {
  const { base, folder } = THING_KINDS[kind];
  const body = classInRole(project, 'Pawn');
  const name = FACTS[base].prefix + stemOfTerm(words, kind);
  return patched<ProjectClass>(
    { id, base, name, folder },
    {
      parent: kind === 'hero' && body?.base === base ? body.id : undefined,
      ownedBy: kind === 'weapon' ? body?.id : undefined,
      attachedTo: base === 'ActorComponent' ? body?.id : undefined,
    },
  );
}

const MOST_TERMS = 3;

/** It starts with the document's own terms, by which a reader and `termsOfClass` both recognise it. */
function purposeOf({ terms, cards }: Thing): string {
  const distinct = [...groupBy(terms, ({ text }) => foldCase(singularOf(text))).values()].flatMap(
    ([first]) => first?.text ?? [],
  );
  const names = capitalise(distinct.slice(0, MOST_TERMS).join(' / '));
  const [first] = cards;
  const description = first && titleOfCard({ text: withoutLabel(first.requirement.text) });
  return description && foldCase(description) !== foldCase(terms[0].text) ? `${names}: ${description}` : names;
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

/** A class for cards that a person has picked: the one that the document describes, or else one named after their section. */
export function proposeClassFor(project: Project, ids: readonly string[]): ProjectClass | undefined {
  const cards = ids.flatMap((id) => analyse(project).cards.get(id) ?? []);
  const sections = new Set(cards.map(({ requirement }) => headingsOf(project, requirement).at(-1)));
  const [described] = sortedBy(proposeFor(project, cards), (each) => -each.cards.length);
  if (described && !described.table && described.cards.length * 2 > cards.length) return described.class;
  const [section] = sections;
  if (!section) return undefined;
  const term = readTerm(section);
  const own = classOfKind(
    project,
    term?.kind ?? kindByNeeds(cards),
    term?.words ?? spelledInEnglish(section).slice(0, 3),
    randomId(),
  );
  const isTaken = (name: string): boolean =>
    project.classes.some((each) => classNameKey(each.name) === classNameKey(name));
  return { ...own, name: closestName(project.name, own, isTaken), purpose: section };
}
