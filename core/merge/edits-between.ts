import { dequal } from 'dequal';
import { type Edit, isSetting } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { byId } from '../by-id';
import { byKey } from '../compare/list-keys';
import { applyEdits } from '../edits/apply-edits';
import { changeBetween } from '../edits/change';
import { idsOf } from '../edits/id-checks';

/** Each step runs on the result of the previous ones, because removing a class, for example, also changes its cards. */
const STEPS = [
  classEdits,
  classChanges,
  documentEdits,
  cardEdits,
  linkEdits,
  layoutEdits,
  reviewEdits,
  signatureEdits,
  settingsEdits,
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
  const requirements = [...after.values()].filter(({ id }) => !before.has(id));
  const changes = [...after.values()].flatMap((card) => {
    const was = before.get(card.id) ?? card;
    // A change that names no status may end an agreement.
    return dequal(was, card) ? [] : [{ ...changeBetween(was, card), id: card.id, status: card.status ?? null }];
  });
  const order = [...after.keys()];
  const orderWithout = [...before.keys()].filter((id) => after.has(id)).concat(requirements.map(({ id }) => id));
  const edits: Edit[] = [];
  if (ids.length > 0) edits.push({ type: 'remove-requirements', ids });
  if (requirements.length > 0) edits.push({ type: 'add-requirements', requirements });
  if (changes.length > 0) edits.push({ type: 'change-requirements', changes });
  if (!dequal(order, orderWithout)) edits.push({ type: 'order-requirements', ids: order });
  return edits;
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
