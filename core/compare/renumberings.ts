import type { Project } from '../../schemas/project';

/** Finds the cards that a merge gave new ids. A card is recognised by its text, if no other card has the same text. */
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
