import type { Conflict, Side } from '../../schemas/conflict';
import type { Edit } from '../../schemas/edit';
import { isObject, type JsonObject } from '../../schemas/json';
import { fileOf, type Project } from '../../schemas/project';
import { byKey, type Shape } from '../compare/list-keys';
import { applyEdits } from '../edits/apply-edits';
import { idsOf } from '../edits/id-checks';
import { isAsAgreed } from '../edits/is-as-agreed';
import { unlessEmpty } from '../edits/unless-empty';
import { editsBetween } from './edits-between';
import { projectOf } from './project-of';

/** `neither` keeps the current value, for when someone has since changed it to something else. */
export type Choice = Side | 'neither';

/** The changes to make at one path in the file and below it. */
interface Patch {
  isRemoved: boolean;
  readonly fields: Map<string, unknown>;
  readonly below: Map<string, Patch>;
}

const emptyPatch = (): Patch => ({ isRemoved: false, fields: new Map(), below: new Map() });

/** Returns the edits that resolve each of these conflicts as chosen. */
export function settleConflicts(project: Project, choices: ReadonlyMap<Conflict, Choice>): Edit[] {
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
  const settled = projectOf(applied(fileOf(project), '', root)).project;
  return editsBetween(project, applyEdits(settled, consequences(project, settled)));
}

function patchBelow({ below }: Patch, step: string): Patch {
  const patch = below.get(step) ?? emptyPatch();
  below.set(step, patch);
  return patch;
}

function applied(value: unknown, shape: Shape, patch: Patch | undefined): unknown {
  if (!patch) return value;
  if (Array.isArray(value)) {
    return [...byKey<unknown>(value, shape)]
      .filter(([key]) => !patch.below.get(key)?.isRemoved)
      .map(([key, item]) => applied(item, `${shape}[]`, patch.below.get(key)));
  }
  if (value === undefined) return appliedToAbsent(shape, patch);
  return isObject(value) ? appliedToFields(value, shape, patch) : value;
}

function appliedToFields(object: JsonObject, shape: Shape, { fields, below }: Patch): JsonObject {
  const entries = new Map([...Object.entries(object), ...fields]);
  for (const [key, patch] of below) entries.set(key, applied(entries.get(key), `${shape}/${key}`, patch));
  return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
}

/** Creates a missing object. For example, a card whose last need was cleared has no `needs` to hold the choice. */
function appliedToAbsent(shape: Shape, patch: Patch): JsonObject | undefined {
  const object = appliedToFields({}, shape, { ...patch, below: new Map() });
  return unlessEmpty(object);
}

/** Drops the layout of removed classes, and resets an agreed card to proposed if a choice changed it. */
function consequences(before: Project, after: Project): Edit[] {
  const remaining = idsOf(after.classes);
  const boxes = before.classes
    .filter(({ id }) => !remaining.has(id) && Object.hasOwn(after.layout, id))
    .map(({ id }) => ({ id, box: null }));
  const changes = [...after.requirements.values()].flatMap((card) => {
    const was = before.requirements.get(card.id);
    const isOutdated = card.status === 'agreed' && was?.status === 'agreed' && !isAsAgreed(card, was);
    return isOutdated ? [{ id: card.id, status: null }] : [];
  });
  return [
    { type: 'change-layout', boxes },
    { type: 'change-requirements', changes },
  ];
}
