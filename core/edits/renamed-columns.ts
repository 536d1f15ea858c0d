import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { patched } from '../collections';
import { columnStatedBy } from '../naming/plain-name';
import { classById } from '../project/classes';
import { lineageOf } from '../project/hierarchy';
import { cardsIn } from '../project/inheritance';

/** The key of a column's values in a table's rows: its member's name, or its card's id while it has none. */
export function columnKeyOf({ id, symbol, text }: Requirement): string {
  return symbol || columnStatedBy(text)?.symbol || id;
}

/** Completes a list of edits: a column's values follow its new name, unless the same list set the rows itself. */
export function withRenamedColumns(before: Project, after: Project): Project {
  if (before.requirements === after.requirements) return after;
  let { classes } = after;
  for (const [index, table] of after.classes.entries()) {
    if (!table.rows || table.rows !== classById(before, table.id)?.rows) continue;
    const renames = renamesIn(before, after, table);
    if (renames.size === 0) continue;
    const rows = table.rows.map((row) => {
      const entries = Object.entries(row.values);
      const targets = new Set(entries.flatMap(([key]) => renames.get(key) ?? []));
      const kept = entries.filter(([key]) => renames.has(key) || !targets.has(key));
      return { ...row, values: Object.fromEntries(kept.map(([key, value]) => [renames.get(key) ?? key, value])) };
    });
    const renamed = patched(table, { rows });
    if (renamed !== table) classes = classes.with(index, renamed);
  }
  return classes === after.classes ? after : { ...after, classes };
}

/** While a card has the name of another column, its own values wait under its id. */
function renamesIn(before: Project, after: Project, table: ProjectClass): Map<string, string> {
  const cards = lineageOf(after, table).flatMap((each) => cardsIn(after, each));
  if (cards.every((card) => before.requirements.get(card.id) === card)) return new Map();
  const isWaiting = ({ id }: Requirement): boolean =>
    table.rows?.some(({ values }) => Object.hasOwn(values, id)) === true;
  const columns = cards.flatMap((card) => {
    const old = before.requirements.get(card.id);
    return old ? [{ id: card.id, from: isWaiting(card) ? card.id : columnKeyOf(old), to: columnKeyOf(card) }] : [];
  });
  const unchanged = new Set(columns.flatMap(({ from, to }) => (from === to ? [to] : [])));
  const taken = new Set(unchanged);
  const renames = new Map<string, string>();
  for (const { id, from, to } of columns) {
    if (from === to) continue;
    const target = taken.has(to) ? id : to;
    taken.add(to);
    if (!unchanged.has(from) && !renames.has(from)) renames.set(from, target);
  }
  return renames;
}
