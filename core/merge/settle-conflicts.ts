import { dequal } from 'dequal';
import type { Conflict, Side } from '../../schemas/conflict';
import { conventionKey } from '../../schemas/convention';
import { type Edit, isSetting } from '../../schemas/edit';
import { isObject, type JsonObject } from '../../schemas/json';
import { fileOf, type Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { byId, idsOf, unlessEmpty } from '../collections';
import { byKey, type SchemaPath } from '../compare/list-keys';
import { applyEdits } from '../edits/apply-edits';
import { changeBetween } from '../edits/change';
import { outdatedAgreements } from '../edits/changed-terms';
import { followingText } from '../edits/derived-fields';
import { isAsAgreed } from '../edits/requirement-edits';
import { settleState } from './align-match-states';
import { validatedProject } from './merge-values';

/** `neither` keeps the current value, for when someone has since changed it to something else. */
export type ConflictChoice = Side | 'neither';

/** The changes to make at one path in the file and below it. */
interface ConflictPatch {
  isRemoved: boolean;
  readonly fields: Map<string, unknown>;
  readonly below: Map<string, ConflictPatch>;
}

const emptyPatch = (): ConflictPatch => ({ isRemoved: false, fields: new Map(), below: new Map() });

/** Returns the edits that resolve each of these conflicts as chosen. */
export function settleConflicts(project: Project, choices: ReadonlyMap<Conflict, ConflictChoice>): Edit[] {
  const root = emptyPatch();
  for (const [conflict, choice] of choices) {
    if (choice === 'neither') continue;
    const patch = conflict.at.reduce(patchBelow, root);
    if (conflict.kind === 'removed') patch.isRemoved ||= choice === conflict.by;
    else {
      for (const key of Object.keys({ ...conflict.ours, ...conflict.theirs })) patch.fields.set(key, undefined);
      for (const [key, value] of Object.entries(conflict[choice])) patch.fields.set(key, value);
    }
  }
  const open = project.conflicts?.filter((each) => !choices.has(each)) ?? [];
  root.fields.set('conflicts', unlessEmpty(open));
  // The repair step completes each removal: it unplaces a removed class's cards and drops a removed card's links.
  let settled = validatedProject(applied(fileOf(project), '', root)).project;
  for (const [conflict, choice] of choices) {
    if (choice !== 'neither') settled = applyEdits(settled, settleState(settled, conflict, choice));
  }
  return editsBetween(project, applyEdits(settled, consequences(project, settled)));
}

function patchBelow({ below }: ConflictPatch, step: string): ConflictPatch {
  const patch = below.get(step) ?? emptyPatch();
  below.set(step, patch);
  return patch;
}

function applied(value: unknown, shape: SchemaPath, patch: ConflictPatch | undefined): unknown {
  if (!patch) return value;
  if (Array.isArray(value)) {
    return [...byKey<unknown>(value, shape)]
      .filter(([key]) => !patch.below.get(key)?.isRemoved)
      .map(([key, item]) => applied(item, `${shape}[]`, patch.below.get(key)));
  }
  if (value === undefined) return appliedToAbsent(shape, patch);
  return isObject(value) ? appliedToFields(value, shape, patch) : value;
}

function appliedToFields(object: JsonObject, shape: SchemaPath, { fields, below }: ConflictPatch): JsonObject {
  const entries = new Map([...Object.entries(object), ...fields]);
  for (const [key, patch] of below) entries.set(key, applied(entries.get(key), `${shape}/${key}`, patch));
  return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
}

/** Creates a missing object. For example, a card whose last need was cleared has no `needs` to hold the choice. */
function appliedToAbsent(shape: SchemaPath, patch: ConflictPatch): JsonObject | undefined {
  const object = appliedToFields({}, shape, { ...patch, below: new Map() });
  return unlessEmpty(object);
}

/** Drops the layout of removed classes, and takes from a card the agreement and derived fields that a choice outdated. */
function consequences(before: Project, after: Project): Edit[] {
  const remaining = idsOf(after.classes);
  const boxes = before.classes
    .filter(({ id }) => !remaining.has(id) && Object.hasOwn(after.layout, id))
    .map(({ id }) => ({ id, box: null }));
  const onOtherTerms = new Set(outdatedAgreements(before, after));
  const changes = [...after.requirements.values()].map((card) => {
    const { id, status } = card;
    const was = before.requirements.get(id) ?? card;
    const isOutdated =
      onOtherTerms.has(id) || (status === 'agreed' && was.status === 'agreed' && !isAsAgreed(card, was));
    return { ...changeBetween(card, followingText(was, card)), id, ...(isOutdated && { status: null }) };
  });
  return [
    { type: 'change-layout', boxes },
    { type: 'change-requirements', changes },
  ];
}

/** Each step runs on the result of the previous ones, because removing a class, for example, also changes its cards. */
const STEPS = [
  classEdits,
  classBases,
  mapEdits,
  documentEdits,
  cardEdits,
  classChanges,
  travelEdits,
  conventionEdits,
  settingsEdits,
  cardChanges,
  linkEdits,
  layoutEdits,
  reviewEdits,
  commentEdits,
  // A new wording or a change of the game can take things from cards and add to signatures.
  cardEdits,
  signatureEdits,
];

/** The edits that make one project equal to another, so that a merge can be undone and journalled like any change. */
export function editsBetween(from: Project, to: Project): Edit[] {
  let project = from;
  return STEPS.flatMap((step) => {
    const edits = step(project, to);
    project = applyEdits(project, edits);
    return edits;
  });
}

/** Edits can only append to these lists, so items that are out of order are removed and added again. */
function rearranged<Item>(
  from: ReadonlyMap<string, Item>,
  to: ReadonlyMap<string, Item>,
  isSame: (a: Item, b: Item) => boolean = () => true,
): { gone: Item[]; appended: Item[] } {
  const wanted = [...to];
  const gone: Item[] = [];
  let kept = 0;
  for (const [key, item] of from) {
    const next = wanted[kept];
    if (next?.[0] === key && isSame(item, next[1])) kept++;
    else gone.push(item);
  }
  return { gone, appended: wanted.slice(kept).map(([, item]) => item) };
}

function classEdits(from: Project, to: Project): Edit[] {
  const { gone, appended } = rearranged(byKey(from.classes, '/classes'), byKey(to.classes, '/classes'));
  return [
    ...gone.map(({ id }): Edit => ({ type: 'remove-class', id })),
    // A class may refer to one that is added after it, so its other fields wait for the next step.
    ...appended.map(({ id, base, name }): Edit => ({ type: 'add-class', class: { id, base, name } })),
  ];
}

/** Bases are set before maps name the GameModes. A relation that changes is cleared first, so that no circle forms. */
function classBases(from: Project, to: Project): Edit[] {
  const pairs = to.classes.map((after, index) => ({ before: from.classes[index] ?? after, after }));
  const relationsOf = ({ base, parent, ownedBy }: ProjectClass): unknown[] => [base, parent, ownedBy];
  const changed = pairs.flatMap(({ before, after }) => (dequal(relationsOf(before), relationsOf(after)) ? [] : after));
  return [
    ...changed.map(({ id }): Edit => ({ type: 'change-class', change: { id, parent: null, ownedBy: null } })),
    ...changed.map(({ id, base }): Edit => ({ type: 'change-class', change: { id, base } })),
  ];
}

function mapEdits(from: Project, to: Project): Edit[] {
  const { gone, appended } = rearranged(byId(from.maps ?? []), byId(to.maps ?? []), dequal);
  return [
    ...gone.map(({ id }): Edit => ({ type: 'remove-map', id })),
    ...appended.map((map): Edit => ({ type: 'add-map', map })),
  ];
}

function travelEdits(from: Project, to: Project): Edit[] {
  const keyed = ({ travels = [] }: Project) => byKey(travels, '/travels');
  const { gone, appended } = rearranged(keyed(from), keyed(to), dequal);
  return [
    ...gone.map((travel): Edit => ({ type: 'remove-travel', from: travel.from, to: travel.to })),
    ...appended.map((travel): Edit => ({ type: 'store-travel', travel })),
  ];
}

function conventionEdits(from: Project, to: Project): Edit[] {
  const keyed = ({ conventions = [] }: Project) => new Map(conventions.map((each) => [conventionKey(each), each]));
  const { gone, appended } = rearranged(keyed(from), keyed(to), dequal);
  return [
    ...gone.map((convention): Edit => ({ type: 'remove-convention', convention })),
    ...appended.map((convention): Edit => ({ type: 'store-convention', convention })),
  ];
}

function classChanges(from: Project, to: Project): Edit[] {
  return to.classes.flatMap((after, index): Edit[] => {
    const before = from.classes[index] ?? after;
    return dequal(before, after)
      ? []
      : [{ type: 'change-class', change: { ...changeBetween(before, after), id: after.id } }];
  });
}

function documentEdits(from: Project, to: Project): Edit[] {
  const before = byKey(from.documents, '/documents');
  const { gone, appended } = rearranged(before, byKey(to.documents, '/documents'));
  const stored = to.documents.filter((each) => appended.includes(each) || !dequal(each, before.get(each.id)));
  return [
    ...gone.map(({ id }): Edit => ({ type: 'remove-document', id })),
    ...stored.map((document): Edit => ({ type: 'store-document', document })),
  ];
}

function cardEdits({ requirements: before }: Project, { requirements: after }: Project): Edit[] {
  const ids = [...before.keys()].filter((id) => !after.has(id));
  // The card that a new one is a detail of may still be a detail itself, so that waits for the changes.
  const requirements = [...after.values()].filter(({ id }) => !before.has(id)).map(({ partOf, ...card }) => card);
  const order = [...after.keys()];
  const orderWithout = [...before.keys()].filter((id) => after.has(id)).concat(requirements.map(({ id }) => id));
  const edits: Edit[] = [];
  if (ids.length > 0) edits.push({ type: 'remove-requirements', ids });
  if (requirements.length > 0) edits.push({ type: 'add-requirements', requirements });
  if (!dequal(order, orderWithout)) edits.push({ type: 'order-requirements', ids: order });
  return edits;
}

function cardChanges({ requirements: before }: Project, { requirements: after }: Project): Edit[] {
  const changes = [...after.values()].flatMap((card) => {
    const was = before.get(card.id) ?? card;
    // A change that names no status may end an agreement.
    return dequal(was, card) ? [] : [{ ...changeBetween(was, card), id: card.id, status: card.status ?? null }];
  });
  return changes.length > 0 ? [{ type: 'change-requirements', changes }] : [];
}

function linkEdits(from: Project, to: Project): Edit[] {
  const { gone, appended } = rearranged(byKey(from.links, '/links'), byKey(to.links, '/links'), dequal);
  const edits: Edit[] = [];
  if (gone.length > 0) edits.push({ type: 'remove-links', links: gone });
  if (appended.length > 0) edits.push({ type: 'add-links', links: appended });
  return edits;
}

/** A box whose class is gone is not carried over. */
function layoutEdits(from: Project, to: Project): Edit[] {
  const [before, after] = [new Map(Object.entries(from.layout)), new Map(Object.entries(to.layout))];
  const classIds = idsOf(to.classes);
  const boxes = [...new Set([...before.keys(), ...after.keys()])]
    .filter((id) => !dequal(before.get(id), after.get(id)) && (classIds.has(id) || !after.has(id)))
    .map((id) => ({ id, box: after.get(id) ?? null }));
  return boxes.length > 0 ? [{ type: 'change-layout', boxes }] : [];
}

function reviewEdits(from: Project, to: Project): Edit[] {
  const { gone, appended } = rearranged(byId(from.reviews ?? []), byId(to.reviews ?? []), dequal);
  const edits: Edit[] = [];
  if (gone.length > 0) edits.push({ type: 'remove-reviews', ids: gone.map(({ id }) => id) });
  if (appended.length > 0) edits.push({ type: 'add-reviews', reviews: appended });
  return edits;
}

/** Removing a comment removes its replies too, so the list is replaced whole. */
function commentEdits({ comments: before = [] }: Project, { comments = [] }: Project): Edit[] {
  if (dequal(before, comments)) return [];
  return [
    { type: 'remove-comments', ids: [...idsOf(before)] },
    { type: 'add-comments', comments },
  ];
}

function signatureEdits(from: Project, to: Project): Edit[] {
  const { gone, appended } = rearranged(byId(from.signatures ?? []), byId(to.signatures ?? []), dequal);
  const edits: Edit[] = [];
  if (gone.length > 0) edits.push({ type: 'remove-signatures', ids: gone.map(({ id }) => id) });
  if (appended.length > 0) edits.push({ type: 'add-signatures', signatures: appended });
  return edits;
}

function settingsEdits(from: Project, to: Project): Edit[] {
  const change = changeBetween(settingsOf(from), settingsOf(to));
  return Object.keys(change).length > 0 ? [{ type: 'change-settings', change }] : [];
}

function settingsOf(project: Project): object {
  return Object.fromEntries(Object.entries(project).filter(([field]) => isSetting(field)));
}
