import { plural } from '../plural';

type Named = { name: string };
type Count = { count: number };
export type Tally = Record<'added' | 'setAside' | 'reworded' | 'kept' | 'gone' | 'deleted', number>;

function counts({ added, setAside, reworded, gone, deleted, kept }: Tally): string {
  const parts = [
    `${plural(added, 'new card')}${setAside > 0 ? ` (${setAside} set aside)` : ''}`,
    reworded > 0 && `${reworded} reworded`,
    gone > 0 && `${gone} gone but kept`,
    deleted > 0 && `${deleted} deleted`,
    kept > 0 && `${kept} unchanged`,
  ];
  return parts.filter(Boolean).join(', ');
}

export const importView = {
  'import.command': 'Import a document…',
  'import.documents': 'Design documents',
  'import.pasted': 'Pasted text',
  'import.untitled': 'My Game',
  'import.working': 'Working…',
  'import.reading': ({ name }: Named) => `Reading ${name}`,
  'import.planning': 'Making cards',
  'import.title': ({ names }: { names: readonly string[] }) =>
    `Import ${names.length > 1 ? plural(names.length, 'document') : names[0]}`,
  'import.preview': 'Preview',
  'import.tab.cards': ({ count }: Count) => `Cards (${count})`,
  'import.tab.changes': ({ count }: Count) => `Changes (${count})`,
  'import.tab.left-out': ({ count }: Count) => `Left out (${count})`,
  'import.tab.tables': ({ count }: Count) => `Tables (${count})`,
  'import.tally': counts,
  'import.add': ({ count }: Count) => `Add ${plural(count, 'card')}`,
  'import.update': 'Update the project',
  'import.done': (tally: Tally) => `Imported: ${counts(tally)}.`,
  'import.as': 'Import as',
  'import.as-new': 'A new document',
  'import.as-version': ({ name }: Named) => `A new version of ${name}`,
  'import.all-sections': 'All sections',
  'import.no-section': 'No section',
  'import.gone-group': 'Gone (tick to delete)',
  'import.will-delete': 'gone; will be deleted',
  'import.will-keep': 'gone; the card stays',
  'import.keeps-wording': 'the card’s wording stays',
  'import.declined': 'left out before',
  'import.set-aside': 'set aside',
  'import.join': 'Join with the next card',
  'import.split': 'Split into several cards',
  'import.put-aside': 'Set aside: no matter for placement',
  'import.bring-back': 'Do not set aside',
  'import.up-to-date': 'Nothing is new, reworded or gone',
  'import.up-to-date.hint': 'The project’s cards already say what this version says.',
  'import.nothing': 'No requirements found',
  'import.nothing.hint': 'See what was left out, and make cards of what you need.',
  'import.nothing-left-out': 'Nothing was left out',
  'import.column': ({ number }: { number: number }) => `Column ${number}`,
  'import.example': ({ text }: { text: string }) => `First card: ${text}`,
  'import.no-example': 'This table makes no cards.',
  'import.role.text': 'The requirement',
  'import.role.name': 'Name, put before it',
  'import.role.detail': 'Detail, put after it',
  'import.role.id': 'Id',
  'import.role.class': 'Class',
  'import.role.owner': 'Owner',
  'import.role.section': 'Section',
  'import.role.ignore': 'Leave out',

  'document.pane': 'Document',
  'document.show': 'Show the document',
  'document.none': 'No document yet',
  'document.none.hint': 'Import one to see here which of its passages are placed, and where.',
  'document.remove': 'Remove the document, and keep its cards',
  'document.removed': ({ name }: Named) => `Removed ${name}. Its cards stay.`,
  'document.undo': 'Undo',
  'document.make-card': 'Make a card',
  'document.hint': 'Select text to make a card.',
  'document.not-placed': 'not placed',
  'document.unplaced': ({ count }: Count) =>
    count > 0 ? `${plural(count, 'passage')} to place` : 'Every passage is placed',
  'document.next-unplaced': 'Next passage to place',
};
