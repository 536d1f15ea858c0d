import { z } from 'zod';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import { parseProject } from './read-project';

/** An entry holds what changed rather than the edits that changed it, so an undo is an entry like any other. */
const entrySchema = z.object({
  set: z.array(z.tuple([z.string(), z.unknown()])),
  cleared: z.array(z.string()),
  requirements: z.array(z.custom<{ id: string }>((value) => z.object({ id: z.string() }).safeParse(value).success)),
  /** Present only when a requirement was added, removed or moved. */
  order: z.array(z.string()).optional(),
});

type JournalEntry = z.infer<typeof entrySchema>;

function fieldsOf(project: Project | undefined): Map<string, unknown> {
  return new Map(Object.entries(project ?? {}).filter(([key, value]) => key !== 'requirements' && value !== undefined));
}

/** The difference between two projects, as one line. Edits keep unchanged objects, so `!==` finds what changed. */
export function journalEntry(before: Project | undefined, after: Project): string {
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  const oldOrder = [...(before?.requirements.keys() ?? [])];
  const order = [...after.requirements.keys()];
  const sameOrder = order.length === oldOrder.length && order.every((id, index) => id === oldOrder[index]);
  const entry: JournalEntry = {
    set: [...now].filter(([key, value]) => old.get(key) !== value),
    cleared: [...old.keys()].filter((key) => !now.has(key)),
    requirements: [...after.requirements.values()].filter((each) => before?.requirements.get(each.id) !== each),
    order: sameOrder ? undefined : order,
  };
  return JSON.stringify(entry);
}

function parseEntry(line: string): JournalEntry | undefined {
  try {
    return entrySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** The entries before the first damaged one. Those after it are differences from a version that is lost. */
export function intactEntries(lines: readonly string[]): JournalEntry[] {
  const entries = lines.map(parseEntry);
  const damaged = entries.indexOf(undefined);
  return entries.slice(0, damaged < 0 ? undefined : damaged).filter((entry) => entry !== undefined);
}

/** Replays the intact entries, and validates the result like a project file. */
export function replayJournal(lines: readonly string[], name: string): Project {
  const entries = intactEntries(lines);
  if (entries.length === 0) throw new UserError(message('files.journal-unusable', { name }));
  const fields = new Map<string, unknown>();
  const requirements = new Map<string, unknown>();
  let order: readonly string[] = [];
  for (const entry of entries) {
    for (const [key, value] of entry.set) fields.set(key, value);
    for (const key of entry.cleared) fields.delete(key);
    for (const requirement of entry.requirements) requirements.set(requirement.id, requirement);
    order = entry.order ?? order;
  }
  const file = { ...Object.fromEntries(fields), requirements: order.map((id) => requirements.get(id)) };
  return parseProject(JSON.stringify(file), name).project;
}
