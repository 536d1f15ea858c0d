import { plural } from '../plural';
import { importView } from './import-view';
import type { Count, Named } from './parameters';

type Most = Named & { most: number };
export type FormatName = 'markdown' | 'text' | 'html' | 'csv' | 'docx' | 'xlsx' | 'pdf';

const FORMATS: Record<FormatName, string> = {
  markdown: 'plain text',
  text: 'plain text',
  csv: 'plain text',
  html: 'a web page',
  docx: 'a Word document',
  xlsx: 'an Excel workbook',
  pdf: 'a PDF',
};
const SPLIT = 'Split it and import the parts.';

export const importing = {
  ...importView,

  'import.empty': ({ name }: Named) => `${name} is empty: it has no text to make cards from.`,
  'import.no-cards': ({ name }: Named) =>
    `${name} has no requirements: all of it is headings, contents, credits, code or the like.`,
  'import.damaged': ({ name }: Named) =>
    `${name} is damaged or cut short. Open it in the program that made it, and save a new copy.`,
  'import.encrypted': ({ name }: Named) => `${name} is encrypted. Save a copy without the password, and import that.`,
  'import.scanned': ({ name }: Named) =>
    `${name} has no text, only pictures, as a scanned document does. Run it through text recognition (OCR) first.`,
  'import.old-format': ({ name }: Named) =>
    `${name} is in the old Office format (.doc or .xls). Open it in Word or Excel, and save it as .docx or .xlsx.`,
  'import.other-kind': ({ name, kind }: Named & { kind: string }) =>
    `${name} is not a document that Septet reads: its format is ${kind}. Use .docx, .xlsx, PDF, HTML, CSV, Markdown or text.`,
  'import.not-text': ({ name }: Named) =>
    `${name} is binary data, not text. Septet reads .docx, .xlsx, PDF, HTML, CSV, Markdown and text.`,
  'import.mislabelled': ({ name, named, format }: Named & { named: FormatName; format: FormatName }) =>
    `${name} is not ${FORMATS[named]}, as its name says, but ${FORMATS[format]}. Download it again, or rename it to end in .${format === 'html' ? 'html' : 'txt'}.`,
  'import.wrong-encoding': ({ name, encoding }: Named & { encoding: string }) =>
    `${name} cannot be read as ${encoding}. Choose another encoding.`,
  'import.read-as': ({ name, format }: Named & { format: FormatName }) =>
    `${name} is ${FORMATS[format]}, whatever its name says, and was read as one.`,
  'import.lfs-pointer': ({ name }: Named) =>
    `${name} is only a Git LFS pointer. Run “git lfs pull” to get the document.`,
  'import.is-project': ({ name }: Named) => `${name} is a Septet project, not a design document. Open it instead.`,
  'import.open-quote': ({ name, line }: Named & { line: number }) =>
    `${name}, line ${line}: a cell’s opening quote (") is not closed where the cell ends. Close it, and double any quote inside.`,
  'import.too-large': ({ name, megabytes }: Named & { megabytes: number }) =>
    `${name} is too large: the limit for this kind of file is ${megabytes} MB. ${SPLIT}`,
  'import.too-large-unpacked': ({ name, megabytes }: Named & { megabytes: number }) =>
    `${name} is too large: unpacked, its text is past the limit of ${megabytes} MB. ${SPLIT}`,
  'import.too-long': ({ name, most }: Most) => `${name} is past the limit of ${plural(most, 'line')} or rows. ${SPLIT}`,
  'import.too-wide': ({ name, most }: Most) => `${name} has a table past the limit of ${plural(most, 'column')}.`,
  'import.too-deep': ({ name, most }: Most) => `${name} is nested too deeply: the limit is ${plural(most, 'level')}.`,
  'import.too-many-pages': ({ name, most }: Most) => `${name} is past the limit of ${plural(most, 'page')}. ${SPLIT}`,
  'import.too-many-cards': ({ name, most }: Most) => `${name} is past the limit of ${plural(most, 'card')}. ${SPLIT}`,
  'import.project-full': ({ most }: { most: number }) =>
    `The project would be past the limit of ${plural(most, 'card')}. Import into a new project.`,

  'import.empty-column': ({ name, header }: Named & { header: string }) =>
    `${name}: the column “${header}” is empty in every row. Fill it in, or choose the column that holds the requirements.`,
  'import.renamed-id': ({ id, given }: { id: string; given: string }) =>
    `The id ${id} is taken, so that row became ${given}.`,
  'import.unknown-class': ({ name }: Named) => `The project has no class “${name}”, so its cards are unplaced.`,
  'import.more-notices': ({ count }: Count) => `…and ${count} more like these.`,

  'import.reason.cover': 'Title, author or date',
  'import.reason.contents': 'Contents and menus',
  'import.reason.credits': 'Credits',
  'import.reason.history': 'Change log',
  'import.reason.page-header': 'Page headers and footers',
  'import.reason.code': 'Code and diagrams',
  'import.reason.image': 'Pictures, shapes and captions',
  'import.reason.picture-page': 'Pages with no text (blank or scanned)',
  'import.reason.comment': 'Comments',
  'import.reason.struck': 'Struck out or deleted',
  'import.reason.hidden': 'Hidden text, rows, columns and sheets',
  'import.reason.formula': 'Formulas with an error or no saved result',
  'import.reason.column': 'Bookkeeping columns and fields',
  'import.reason.total': 'Totals and averages of a table',
  'import.reason.instructions': 'How to use the file',
  'import.reason.reference': 'Links and references',
  'import.reason.footnote': 'Footnotes',
  'import.reason.no-words': 'Placeholders and lead-ins',

  'import.cli.summary': 'Make a project from design documents, or bring a project up to date with them',
  'import.cli.into': 'Update this project: keeps ids, placements, needs and links',
  'import.cli.classes': 'Also add the classes and the game settings that the documents describe',
  'import.cli.place': 'Place the cards whose class Septet is sure of',
  'import.cli.name': 'The new project’s name (the first document’s unless given)',
  'import.cli.force': 'Replace the file of -o if it exists; apply a contract sheet even where it is in doubt',
  'import.cli.other-project': ({ reason }: { reason: string }) =>
    `${reason} Nothing was changed. If it is this project’s, add --force.`,
  'import.cli.doubted-cells': 'To apply the cells that may not be meant as edits, add --force.',
  'import.cli.delete-gone': 'With --into: delete the cards whose passage is gone',
  'import.cli.dry-run': 'Say what would change, and write nothing',
  'import.cli.encoding': 'The encoding of the text documents (detected unless given)',
  'import.cli.detected-encoding': ({ name, encoding }: Named & { encoding: string }) =>
    `${name} was read as ${encoding}. If its text looks wrong, choose another encoding with --encoding.`,
  'import.cli.columns': 'Say which column is which: text=Summary,class=Where (also id, owner, section)',
  'import.cli.exists': ({ path }: { path: string }) =>
    `${path} already exists. Update it with --into, or replace it with --force.`,
  'import.cli.bad-columns': ({ given }: { given: string }) =>
    `--columns cannot use “${given}”. Write ROLE=HEADER, with a header that a table has, such as text=Summary.`,
  'import.cli.added': ({ name, count, setAside }: Named & Count & { setAside: number }) =>
    `${name}: ${plural(count, 'card')}${setAside > 0 ? `, ${setAside} of them set aside` : ''}`,
  'import.cli.updated': (n: Named & { added: number; reworded: number; gone: number; kept: number }) =>
    `${n.name}: ${n.added} new, ${n.reworded} reworded, ${n.gone} gone, ${n.kept} unchanged`,
  'import.cli.left-out': ({ reasons }: { reasons: readonly string[] }) => `  Left out: ${reasons.join('; ')}`,
  'import.cli.left-out-line': ({ title, text }: { title: string; text: string }) => `${title}: ${text}`,
  'import.cli.more-left-out': ({ count }: Count) => `…and ${count} more, which --dry-run lists`,
  'import.cli.game': ({ name, net, players }: { name: string; net: string; players: number }) =>
    `The game is “${name}”: ${net}, ${plural(players, 'player')}.`,
  'import.cli.added-classes': ({ count }: Count) => `Added ${count} ${count === 1 ? 'class' : 'classes'}.`,
  'import.cli.placed': ({ count }: Count) => `Placed ${plural(count, 'card')}.`,
  'import.cli.gone-kept': 'Cards whose passage is gone were kept. --delete-gone deletes them.',
  'import.cli.unchanged': 'Nothing changed.',
  'import.kind.new': 'new',
  'import.kind.declined': 'still has no card',
  'import.kind.reworded': 'reworded',
  'import.kind.own-wording': 'reworded in both; the card’s wording stays',
  'import.kind.gone': 'gone',
  'import.kind.deleted': 'deleted',
};
