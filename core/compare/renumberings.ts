import type { Project } from '../../schemas/project';

/** A merge may give a card a new id. Its words tell which card it is, where no other card has them. */
export function renumberings(before: Project, after: Project): Map<string, string> {
  const [had, has] = [idsByOwnText(before), idsByOwnText(after)];
  const newIds = new Map<string, string>();
  for (const [text, id] of has) {
    const was = had.get(text);
    if (was !== undefined && id !== undefined && !before.requirements.has(id)) newIds.set(was, id);
  }
  return newIds;
}

function idsByOwnText({ requirements }: Project): Map<string, string | undefined> {
  const ids = new Map<string, string | undefined>();
  for (const { id, text } of requirements.values()) ids.set(text, ids.has(text) ? undefined : id);
  return ids;
}
