import { plural } from '../plural';
import { contract } from './contract';
import { table } from './table';

export const exporting = {
  ...contract,
  ...table,

  'export.cli': 'Writes the contract, the placement table, tickets, a diagram or a C++ skeleton',
  'export.cli.format':
    'What to write; “all” fills a folder with every table and diagram, and “review” is a page for reviewers',
  'export.cli.table': 'For html, md, xlsx and csv (contract unless given)',
  'export.cli.diagram': 'For mermaid and svg (placement unless given)',
  'export.cli.class': 'Only this class: its programmer’s page, or its cards in a diagram',
  'export.cli.owner': 'Only this assignee’s part',
  'export.cli.feature': 'Only the requirements with this tag. The flow and links diagrams also take a section',
  'export.cli.map': 'In a diagram, only the classes of this map',
  'export.cli.folder': 'In a diagram, only the classes of this folder',
  'export.cli.slide': 'In a long flow, only the steps of this slide',
  'export.has-slides': ({ count }: { count: number }) =>
    `This flow is too long for one slide. --slide 1 to ${count} draw it in parts.`,
  'export.slide-needs-flow': '--slide goes with --diagram flow.',
  'export.no-such-slide': ({ word, count }: { word: string; count: number }) =>
    `--slide “${word}” is not a number from 1 to ${count}.`,
  'export.cli.code': 'The game’s code: a table then shows how much is built, and cpp leaves out what exists',
  'export.with-progress': ({ name }: { name: string }) => `Show how much is built in ${name}`,
  'export.cli.output': 'Write to this file or folder instead of standard output',
  'export.stray-option': ({ option, format }: { option: string; format: string }) =>
    `--${option} does not go with --format ${format}. See “septet export --help”.`,
  'export.needs-feature': ({ choices }: { choices: string }) => `--diagram flow needs --feature, one of: ${choices}`,
  'export.no-features': 'This project has no features. Give some cards a tag or a section.',
  'export.feature-not-drawn': ({ diagram }: { diagram: string }) =>
    `--feature goes with --diagram flow or links, and not with ${diagram}.`,
  'export.one-part': 'Give only one of --class, --owner, --feature, --map and --folder.',
  'export.no-such-part': ({ option, word, choices }: { option: string; word: string; choices: string }) =>
    `--${option} “${word}” does not name one ${option} of this project. ${choices ? `Choose from ${choices}.` : 'It has none.'}`,
  'export.needs-folder': ({ format }: { format: string }) =>
    `--format ${format} writes many files. Name a folder with -o.`,
  'export.saved-files': ({ count, name }: { count: number; name: string }) =>
    `Saved ${plural(count, 'file')} in ${name}`,
  'export.saved': ({ name }: { name: string }) => `Saved ${name}`,

  'export.open': 'Export…',
  'export.everything': 'Export everything…',
  'export.class-page': 'Programmer’s page…',
  'export.title': 'Export',
  'export.what': 'What',
  'export.subject.contract': 'Team contract',
  'export.subject.contract.hint': 'The design at a glance, then each class',
  'export.subject.placement': 'Placement table',
  'export.subject.placement.hint': 'One row per class, with what it holds',
  'export.subject.tickets': 'Tickets',
  'export.subject.tickets.hint': 'For Jira or any other tracker',
  'export.tickets.per': 'One ticket for each',
  'export.tickets.jira': 'In Jira’s importer, map “Blocked By” to the link “is blocked by”.',
  'export.subject.diagram': 'Diagram',
  'export.subject.diagram.hint': 'For a wiki or a slide',
  'export.subject.all': 'Everything',
  'export.subject.all.hint': 'A folder to commit or to share',
  'export.format': 'Format',
  'export.format.html': 'Web page',
  'export.format.html.hint': 'One file, with search and the diagrams. Print it for a PDF.',
  'export.format.md': 'Markdown',
  'export.format.md.hint': 'For a wiki, a pull request or the repository.',
  'export.format.xlsx': 'Excel',
  'export.format.xlsx.hint': 'A workbook with filters and class colours.',
  'export.format.csv': 'CSV',
  'export.format.csv.hint': 'For any spreadsheet or issue tracker.',
  'export.format.mermaid': 'Mermaid',
  'export.format.mermaid.hint': 'Source that GitHub, GitLab and most wikis draw.',
  'export.format.svg': 'SVG',
  'export.format.svg.hint': 'A picture that stays sharp on a slide.',
  'export.format.all': 'Folder',
  'export.format.all.hint': 'The same project always gives the same bytes, so a later export shows only what changed.',
  'export.comes-back': 'Edit its class, requirement, assignee or status columns and import it to apply the changes.',
  'export.part': 'Part',
  'export.part.all': 'The whole project',
  'export.part.class': 'Class',
  'export.part.owner': 'Assignee',
  'export.part.feature': 'Feature',
  'export.language': 'Language',
  'export.preview': 'Preview',
  'export.source': 'Show the source',
  'export.preview-cut': 'The preview is shortened. The export is complete.',
  'export.working': 'Exporting…',
  'export.copy-table': 'Copy as table',
  'export.save': 'Save…',

  'export.back.title': ({ name }: { name: string }) => `Changes from ${name}`,
  'export.back.hint':
    'Only the contract sheet’s Class, Requirement, Assignee, Status, Member, Type and Value come back.',
  'export.back.force.sheet': 'This sheet does belong to this project',
  'export.back.force.cells': 'Also apply the cells that may not be meant as edits',
  'export.back.apply': 'Apply the changes',
  'export.back.applied': ({ count }: { count: number }) => `Made ${plural(count, 'change')} from the sheet`,

  'export.member': 'In code',
  'export.member.hint': 'Grey values are proposed from the text. Type over them to set your own.',
  'export.member.invalid': ({ symbol }: { symbol: string }) =>
    `A C++ name takes only A–Z, digits and _, and starts with a letter. Exports say ${symbol}.`,
  'export.member.engine': ({ symbol }: { symbol: string }) =>
    `The engine or the language already has this name. Exports say ${symbol}.`,
  'export.member.taken': ({ symbol }: { symbol: string }) =>
    `An earlier card of this class has this name. Exports say ${symbol}.`,

  'export.sign.open': 'Sign the contract…',
  'export.sign.title': 'Signatures',
  'export.sign.hint':
    'Signing confirms the guessed needs and the proposed members of an assignee’s placed cards. The contract then shows what changes.',
  'export.sign.name': 'Your name',
  'export.sign.needs-name': 'Type your name to sign.',
  'export.sign.sign': 'Sign',
  'export.sign.again': 'Sign again',
  'export.sign.withdraw': 'Withdraw',
  'export.sign.by': ({ name, date }: { name: string; date: string }) => `${name}, ${date}`,
  'export.sign.show': 'Show in the table',
  'export.sign.nobody': 'Nobody has a part to sign yet',
  'export.sign.nobody.hint': 'Give a class an assignee in its inspector, and place some cards in it.',
  'export.sign.ownerless': ({ count }: { count: number }) =>
    `Placed cards with no assignee, which nobody signs for: ${count.toLocaleString('en-US')}.`,
};
