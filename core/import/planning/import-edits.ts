import { type Message, message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { Edit, RequirementChange } from '../../../schemas/edit';
import { PROJECT_LIMITS, type Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { patched } from '../../collections';
import { nextIdAfter, requirementIds } from '../../project/ids';
import { newClass } from '../../project/new-class';
import { classForAnswer } from '../../project/roster';
import { FACTS } from '../../unreal/facts';
import { sourceOf } from '../draft';
import { baseFromName } from '../drafting/column-roles';
import { goneSource } from '../passage';
import type { ImportPlan, NewEntry } from './import-plan';

export interface ImportEdits {
  readonly edits: Edit[];
  readonly addedIds: string[];
  /** Reports ids that were already taken, and classes that a table names but the project does not have. */
  readonly notices: Message[];
}

const MAX_NOTICES = 10;

/** The edits that carry out the ticked entries of these plans. */
export function importEdits(project: Project, plans: readonly ImportPlan[]): ImportEdits {
  const newEntries = plans.flatMap(({ entries }) => entries).filter((each) => each.kind === 'new');
  const { idOf, renamed } = idAllocator(project, newEntries);
  const { classIdOf, made, unknown } = classFinder(project);
  const added: Requirement[] = [];
  const changes: RequirementChange[] = [];
  const removed: string[] = [];
  const neighbours = new Map<string, { before: string[]; after: string[] }>();

  for (const { document, entries } of plans) {
    const leading: string[] = [];
    let followers = leading;
    for (const entry of entries) {
      if (entry.kind === 'gone') {
        if (entry.ticked) removed.push(entry.card.id);
        else changes.push({ id: entry.card.id, source: goneSource(document.id) });
        continue;
      }
      if (entry.kind === 'new' && !entry.ticked) continue;
      const { text, section, owner, className } = entry.draft;
      const placedIn = className === undefined ? undefined : classIdOf(className);
      if (entry.kind === 'new') {
        const source = sourceOf(document.id, entry.draft);
        const skip = entry.skip || undefined;
        const card = patched<Requirement>({ id: idOf(entry), text }, { section, placedIn, skip, owner, source });
        added.push(card);
        followers.push(card.id);
      } else {
        const wording = entry.kind === 'reworded' && entry.ticked && { text };
        changes.push({ ...entry.change, ...wording, ...(placedIn && { placedIn, skip: null }) });
        const before = followers === leading ? leading : [];
        followers = [];
        neighbours.set(entry.change.id, { before, after: followers });
      }
    }
  }

  const order = [...project.requirements.keys()].flatMap((id) => {
    const { before = [], after = [] } = neighbours.get(id) ?? {};
    return [...before, id, ...after];
  });
  const edits: Edit[] = [
    ...plans.map(({ document }): Edit => ({ type: 'store-document', document })),
    ...made.map((each): Edit => ({ type: 'add-class', class: each })),
    { type: 'add-requirements', requirements: added },
    { type: 'change-requirements', changes },
    { type: 'order-requirements', ids: order.length > project.requirements.size ? order : [] },
    { type: 'remove-requirements', ids: removed },
  ];
  if (project.requirements.size + added.length > PROJECT_LIMITS.requirements) {
    throw new UserError(message('import.project-full', { most: PROJECT_LIMITS.requirements }));
  }
  const all = [...renamed, ...[...unknown].map((name) => message('import.unknown-class', { name }))];
  const more = all.length > MAX_NOTICES ? [message('import.more-notices', { count: all.length - MAX_NOTICES })] : [];
  return { edits, addedIds: added.map(({ id }) => id), notices: [...all.slice(0, MAX_NOTICES), ...more] };
}

function idAllocator(
  project: Project,
  entries: readonly NewEntry[],
): { idOf(entry: NewEntry): string; renamed: Message[] } {
  const own = new Set(entries.flatMap(({ draft }) => draft.id ?? []));
  const nextId = requirementIds({ ...project, nextId: nextIdAfter(own, project.nextId) });
  const used = new Set(project.requirements.keys());
  const repeats = new Map<string, number>();
  const renamed: Message[] = [];
  const idOf = ({ draft: { id } }: NewEntry): string => {
    let given = id ?? nextId();
    while (id !== undefined && (used.has(given) || (given !== id && own.has(given)))) {
      repeats.set(id, (repeats.get(id) ?? 1) + 1);
      given = `${id}-${repeats.get(id)}`;
    }
    used.add(given);
    if (id !== undefined && given !== id) renamed.push(message('import.renamed-id', { id, given }));
    return given;
  };
  return { idOf, renamed };
}

/** Finds a class by its name or id, or else by its engine class. A missing engine class is added to the project. */
function classFinder(project: Project): {
  classIdOf(name: string): string | undefined;
  made: ProjectClass[];
  unknown: Set<string>;
} {
  const made: ProjectClass[] = [];
  const unknown = new Set<string>();
  const classIdOf = (name: string): string | undefined => {
    const classes = [...project.classes, ...made];
    const key = name.toLowerCase();
    const named = classes.find((each) => [each.name, each.name.slice(1)].some((own) => own.toLowerCase() === key));
    const base = baseFromName(name);
    if (named || !base) {
      const found = named ?? classes.find(({ id }) => id === name);
      if (!found) unknown.add(name);
      return found?.id;
    }
    const { family, auxiliary } = FACTS[base];
    const sameFamily = auxiliary ? undefined : classForAnswer({ classes }, family);
    const found = sameFamily?.base === base ? sameFamily : (classes.find((each) => each.base === base) ?? sameFamily);
    if (found) return found.id;
    made.push(newClass({ name: project.name, classes }, base));
    return made.at(-1)?.id;
  };
  return { classIdOf, made, unknown };
}

/** A new project is named after its first document: "Arena GDD.docx" gives "Arena GDD". */
export function projectNameOf(documentName: string): string {
  return documentName.replace(/(?<=.)\.\w+$/, '');
}
