import { plural } from '../plural';

/** The Table view. */
export const table = {
  'table.view': 'Table',
  'table.grid': 'Requirements',
  'table.keys':
    'Type or press Enter to edit, Delete to clear. Drag or hold Shift to select cells to edit, copy or paste.',
  'table.search': 'Search the table',
  'table.filter': 'Filter',
  'table.filters': ({ count }: { count: number }) => `Filter (${count})`,
  'table.any': 'Any',
  'table.none': 'None',
  'table.clear': 'Clear the filters',
  'table.attention': 'Needs attention',
  'table.attention.problems': 'Errors and warnings',
  'table.attention.unchecked': 'Unchecked',
  'table.attention.guessed': 'Guessed needs',
  'table.attention.waived': 'Waived',
  'table.attention.changed': 'Changed since signing',
  'table.group': 'Group',
  'table.group.class': 'By class',
  'table.group.section': 'By section',
  'table.group.owner': 'By assignee',
  'table.group.none': 'No groups',
  'table.no-section': 'No section',
  'table.no-owner': 'Unassigned',
  'table.columns': 'Columns',
  'table.count': ({ count }: { count: number }) => plural(count, 'requirement'),
  'table.shown': ({ shown, total }: { shown: number; total: number }) =>
    `${shown.toLocaleString('en-US')} of ${plural(total, 'requirement')}`,
  'table.new-class': ({ base }: { base: string }) => `A new ${base} (suggested)`,
  'table.change-title': ({ column, count }: { column: string; count: number }) =>
    `${column} of ${plural(count, 'card')}`,
  'table.changed': ({ column, count }: { column: string; count: number }) =>
    `${column} set on ${plural(count, 'card')}`,
  'table.written': ({ count }: { count: number }) => `Edited ${plural(count, 'cell')}`,
  'table.read-only': ({ column }: { column: string }) => `The ${column} column cannot be edited.`,
  'table.needs-text': 'A card cannot be without text. To delete the card, use Delete in the inspector.',
  'table.no-choice': ({ column, text, choices }: { column: string; text: string; choices: readonly string[] }) =>
    `${column} is unchanged where it would say “${text}”. It takes a choice such as ${choices.join(', ')}.`,
  'table.no-room': ({ count }: { count: number }) =>
    `${plural(count, 'cell was', 'cells were')} not pasted: the table shows no such row or column.`,
  'table.guess-again': 'Leave it to the guess',
  'table.guess': 'guess',
  'table.proposed': 'proposed',
  'table.empty': 'No requirements yet',
  'table.empty.hint': 'Drop a design document on the window, or add a card.',
  'table.no-match': 'No requirement matches',
};
