import { analyse } from '../../core/analysis/analyse';
import { groupBy } from '../../core/collections';
import { applyEdits } from '../../core/edits/apply-edits';
import { normaliseLabel } from '../../formats/sheet/find-contract';
import { type Message, message, translators } from '../../messages/translator';
import type { Edit, RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit } from '../store/project';
import { type CellChoice, type CellContext, type ChoiceEditor, COLUMN_IDS, COLUMNS, type ColumnId } from './columns';

/** Text that was typed or pasted for one cell. An empty text clears the cell. */
export interface CellWrite {
  readonly id: string;
  readonly column: ColumnId;
  readonly text: string;
}

/** The status comes last, because a change to the other columns ends an agreement. */
const WRITE_ORDER: readonly ColumnId[] = [...COLUMN_IDS.filter((id) => id !== 'status'), 'status'];

/** Writes cells as one undo step, and names the first thing that each column refuses. */
export function writeCells(writes: readonly CellWrite[]): void {
  const byColumn = groupBy(writes, ({ column }) => column);
  const refusals = new Map<ColumnId, Message>();
  const edits: Edit[] = [];
  const before = currentProject();
  let project = before;
  let count = 0;
  for (const column of WRITE_ORDER) {
    const changes: RequirementChange[][] = [];
    for (const [text, cells] of groupBy(byColumn.get(column) ?? [], (each) => each.text.trim())) {
      const ids = cells.map(({ id }) => id).filter((id) => before.requirements.has(id));
      const result = changesFor(project, column, ids, text);
      if (Array.isArray(result)) {
        changes.push(result);
        count += ids.length;
      } else if (!refusals.has(column)) refusals.set(column, result);
    }
    const columnEdit: Edit = { type: 'change-requirements', changes: changes.flat() };
    project = applyEdits(project, [columnEdit]);
    edits.push(columnEdit);
  }
  if (edit(edits) && project !== before && count > 1) notify(message('table.written', { count }));
  for (const refusal of refusals.values()) notify(refusal, { tone: 'warning' });
}

function changesFor(
  project: Project,
  column: ColumnId,
  ids: readonly string[],
  text: string,
): RequirementChange[] | Message {
  const t = currentT();
  const { editor } = COLUMNS[column];
  const title = t(`contract.column.${column}`);
  if (!editor) return message('table.read-only', { column: title });
  if (editor.type === 'text') {
    return editor.isRequired && !text ? message('table.needs-text') : changesIn(editor.edits(project, ids, text));
  }
  const card = analyse(project).cards.get(ids[0] ?? '');
  if (!card) return [];
  const choice = choiceNamed(editor, { project, card }, text);
  if (choice) return changesIn(choice.edits(project, ids));
  const choices = editor.choices({ project, card, t }, false).map(({ label }) => label);
  return message('table.no-choice', { column: title, text: text.slice(0, 40), choices: choices.slice(0, 12) });
}

/** Joining the changes into one edit keeps a long paste linear. */
const changesIn = (edits: Edit | Edit[]): RequirementChange[] =>
  [edits].flat().flatMap((each) => (each.type === 'change-requirements' ? each.changes : []));

/** Finds the one choice that a text names in either language: by its label, a class's base, or the start of either. */
function choiceNamed(editor: ChoiceEditor, subject: Omit<CellContext, 't'>, text: string): CellChoice | undefined {
  const lists = Object.values(translators).map((t) => editor.choices({ ...subject, t }, false));
  const wanted = normaliseLabel(text);
  if (!wanted) return lists.flat().find(({ isDefault }) => isDefault);
  const matchers = [
    ({ label }: CellChoice) => normaliseLabel(label) === wanted,
    ({ base }: CellChoice) => normaliseLabel(base ?? '') === wanted,
    ({ label, base }: CellChoice) => [label, base ?? ''].some((name) => normaliseLabel(name).startsWith(wanted)),
  ];
  return matchers
    .flatMap((matches) => lists.map((list) => list.filter(matches)))
    .find(({ length }) => length === 1)?.[0];
}
