import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import { byKey } from '../compare/list-keys';
import { applyEdits } from '../edits/apply-edits';
import type { Edit, Settings } from '../edits/edit';

/** Each step runs on the result of the previous ones, because removing a class, for example, also changes its cards. */
const STEPS = [classEdits, classChanges, documentEdits, cardEdits, linkEdits, settingsEdits];

/** The edits that make one project equal to another, so that a merge can be undone and journalled like any change. */
export function editsBetween(from: Project, to: Project): Edit[] {
  let project = from;
  return STEPS.flatMap((step) => {
    const edits = step(project, to);
    project = applyEdits(project, edits);
    return edits;
  });
}

/** Builds a change that sets every field of `after` and clears those that only `before` has. */
function overwriting<Item extends object>(before: Item, after: Item): Item {
  return { ...Object.fromEntries(Object.keys(before).map((key) => [key, undefined])), ...after };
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
    ...appended.map((added): Edit => ({ type: 'add-class', class: added })),
  ];
}

function classChanges(from: Project, to: Project): Edit[] {
  return to.classes.flatMap((after, index): Edit[] => {
    const before = from.classes[index] ?? after;
    return dequal(before, after) ? [] : [{ type: 'change-class', change: overwriting(before, after) }];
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
    return dequal(was, card) ? [] : [overwriting(was, card)];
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

function settingsEdits(from: Project, to: Project): Edit[] {
  const [before, after] = [settingsOf(from), settingsOf(to)];
  return dequal(before, after) ? [] : [{ type: 'change-settings', change: overwriting(before, after) }];
}

function settingsOf({ septet, classes, requirements, links, documents, ...settings }: Project): Settings {
  return settings;
}
