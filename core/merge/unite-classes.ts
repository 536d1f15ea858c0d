import { type Message, message } from '../../messages/translator';
import type { NamedClass, ProjectComment } from '../../schemas/comment';
import type { Conflict, Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { byId, patched } from '../collections';
import { stillSigned } from '../compare/rename-requirements';
import { classTerms } from '../project/class-terms';
import { classById } from '../project/classes';
import { replaceReferences } from '../project/references';
import type { Versions } from './merge-values';
import { type NewIds, uniteNamesakes } from './unite-namesakes';

/** Makes one class of those that both sides added with the same name and base. */
export function uniteClasses(given: Versions<Project>, side: Side): { projects: Versions<Project>; notes: Message[] } {
  const { projects, united } = uniteNamesakes(given, side, {
    listOf: ({ classes }) => classes,
    keyOf: ({ base, name }) => `${base} ${name}`,
    withIds,
  });
  return { projects, notes: united.map(({ name }) => message('merge.one-class', { name })) };
}

/** A new field that holds class ids must be added here. */
function withIds(project: Project, newIds: NewIds): Project {
  if (newIds.size === 0) return project;
  const rename = (id: string): string => newIds.get(id) ?? id;
  const inCard = (card: Requirement): Requirement =>
    patched(card, { placedIn: card.placedIn && rename(card.placedIn) });
  const inClass = (each: ProjectClass): ProjectClass =>
    patched(replaceReferences(each, rename), { id: rename(each.id) });
  const inGame = ({ maps, conventions }: Pick<Project, 'maps' | 'conventions'>) => ({
    ...(maps && { maps: maps.map((each) => patched(each, { mode: each.mode && rename(each.mode) })) }),
    ...(conventions && { conventions: conventions.map((each) => ({ ...each, class: rename(each.class) })) }),
  });
  const classes = project.classes.map(inClass);
  // A component's terms name the classes that it is attached to.
  const inTerms = ([id, terms]: [string, string]): [string, string] => {
    const [was, is] = [classById(project, id), classById({ classes }, rename(id))];
    const stillHold = was && is && terms === classTerms(project, was).signed;
    return [rename(id), stillHold ? classTerms({ ...project, classes }, is).signed : terms];
  };
  const renamed = patched(project, {
    ...inGame(project),
    classes,
    requirements: byId([...project.requirements.values()].map(inCard)),
    layout: Object.fromEntries(Object.entries(project.layout).map(([id, box]) => [rename(id), box])),
    graphLayout:
      project.graphLayout &&
      Object.fromEntries(Object.entries(project.graphLayout).map(([id, nodes]) => [rename(id), nodes])),
    conflicts: project.conflicts?.map((each) => inConflict(each, rename)),
    comments: project.comments?.map((each) => inComment(each, rename)),
    signatures: project.signatures?.map((each) =>
      patched(each, { terms: each.terms && Object.fromEntries(Object.entries(each.terms).map(inTerms)) }),
    ),
    reviews: project.reviews?.map(({ baseline, ...review }) => ({
      ...review,
      ...(baseline && {
        baseline: {
          ...baseline,
          ...inGame(baseline),
          classes: baseline.classes.map(inClass),
          requirements: baseline.requirements.map(inCard),
        },
      }),
    })),
  });
  return stillSigned(project, renamed, new Map());
}

function inComment(comment: ProjectComment, rename: (id: string) => string): ProjectComment {
  const { of, on, proposed, seenIn } = comment;
  const inNamed = (named?: NamedClass): NamedClass | undefined => named && { ...named, id: rename(named.id) };
  return patched(comment, {
    on: of === 'class' ? rename(on) : on,
    proposed: inNamed(proposed),
    seenIn: inNamed(seenIn),
  });
}

const CLASS_FIELDS = new Set<string>([
  'placedIn',
  'parent',
  'possessedBy',
  'ownedBy',
  'attachedTo',
  'mode',
  'class',
  ...ROSTER_SLOTS,
]);

function inConflict(conflict: Conflict, rename: (id: string) => string): Conflict {
  const at = conflict.at.map((step, index) => (index === 1 && conflict.at[0] === 'classes' ? rename(step) : step));
  if (conflict.kind === 'removed') return { ...conflict, at };
  const inChoice = (side: Side): Record<string, unknown> =>
    Object.fromEntries(
      Object.entries(conflict[side]).map(([field, value]) => [
        field,
        CLASS_FIELDS.has(field) && typeof value === 'string' ? rename(value) : value,
      ]),
    );
  return { ...conflict, at, ours: inChoice('ours'), theirs: inChoice('theirs') };
}
