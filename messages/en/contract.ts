import { plural } from '../plural';
import type { Count } from './parameters';

type SheetCell = { row: number; column: string; cell: string };

const PROGRESS = {
  built: 'built',
  stub: 'still a stub',
  'not-started': 'not started',
  drifted: 'drifted',
  unchecked: 'not checked',
};

export type ProgressData = Readonly<Record<keyof typeof PROGRESS, number>>;

/** Names only the states that some card is in. */
function progressCounts(counts: ProgressData): string {
  const parts = (['built', 'stub', 'not-started', 'drifted', 'unchecked'] as const).filter(
    (state) => counts[state] > 0,
  );
  return parts.map((state) => `${counts[state].toLocaleString('en-US')} ${PROGRESS[state]}`).join(', ');
}

/** The text of the exported contract and placement table. */
export const contract = {
  'contract.title': ({ name }: { name: string }) => `${name}: team contract`,
  'contract.title.placement': ({ name }: { name: string }) => `${name}: placement`,
  'contract.title.part': ({ name, part }: { name: string; part: string }) => `${name}: contract for ${part}`,
  'contract.players': ({ count }: Count) => plural(count, 'player'),
  'contract.placed': ({ placed, total }: { placed: number; total: number }) =>
    `${placed.toLocaleString('en-US')} of ${plural(total, 'requirement')} placed`,
  'contract.errors': ({ count }: Count) => plural(count, 'open error'),
  'contract.warnings': ({ count }: Count) => plural(count, 'warning'),
  'contract.unchecked-count': ({ count }: Count) => `${count.toLocaleString('en-US')} unchecked`,
  'contract.clean': 'No errors or warnings',
  'contract.elsewhere': ({ unplaced, errors }: { unplaced: number; errors: number }) =>
    `The rest of the project has ${plural(unplaced, 'unplaced requirement')} and ${plural(errors, 'open error')}.`,
  'contract.guess-note':
    'A need marked “(guess)” was guessed from the text, and nobody has confirmed it. Signing a part confirms its needs.',
  'contract.guess': ({ value }: { value: string }) => `${value} (guess)`,
  'contract.label': ({ label }: { label: string }) => `${label}: `,
  'contract.list': ({ items }: { items: readonly string[] }) => items.join(', '),
  'contract.more': ({ count }: Count) => `and ${count.toLocaleString('en-US')} more`,
  'contract.empty-class': 'It holds no requirement yet.',
  'contract.unchecked': ({ question }: { question: string }) => `Unchecked: ${question}`,
  'contract.waived': ({ rule, reason }: { rule: string; reason: string }) => `Waived (${rule}): ${reason}`,
  'contract.suggested': ({ name }: { name: string }) => `Suggested: ${name}`,
  'contract.roster': 'Default classes',
  'contract.roster.role': 'The classes that the GameMode spawns',

  'contract.still-open': 'Still open',
  'contract.unplaced-count': ({ count }: Count) => `${count.toLocaleString('en-US')} unplaced`,
  'contract.disputed-count': ({ count }: Count) => `${count.toLocaleString('en-US')} disputed`,
  'contract.deferred-count': ({ count }: Count) => `${count.toLocaleString('en-US')} deferred`,
  'contract.unnamed-count': ({ count }: Count) => `${plural(count, 'value')} with no name`,
  'contract.unassigned-count': ({ count }: Count) => `${plural(count, 'class', 'classes')} with no assignee`,
  'contract.unsigned-count': ({ count }: Count) => `${plural(count, 'part')} not signed`,
  'contract.details': ({ count }: Count) => plural(count, 'detail'),
  'contract.blueprint': ({ base }: { base: string }) => `${base} Blueprint`,
  'contract.survives-reconnect': 'Survives a reconnect',
  'contract.more-flows': ({ names }: { names: string }) => `Not drawn here, and exported one at a time: ${names}.`,
  'contract.carrier.Server': 'Checks the owning client’s request, and passes it on to',
  'contract.carrier.Client': 'Tells the owning client of',
  'contract.link.through': 'RPC',
  'contract.link.other-player': 'another player’s',
  'member.overrides': ({ name }: { name: string }) => `Declared in ${name}`,

  'contract.reach.constant': 'Constant',
  'contract.reach.replicate': 'Replicated',
  'contract.reach.owner-only': 'Replicated, owner only',
  'contract.reach.team-only': 'Replicated, team only',
  'contract.reach.save-to-slot': 'Saved to a slot',
  'contract.reach.server': 'Server only',
  'contract.reach.unreplicated': 'Not replicated',
  'contract.runs-on.server': 'Server',
  'contract.runs-on.owner': 'Owning client',
  'contract.runs-on.clients': 'Every client',
  'contract.runs-on.local': 'Local machine',
  'contract.runs-on.predicted': 'Owning client and server',
  'contract.runs-on.multicast': 'Multicast RPC',
  'contract.runs-on.client-rpc': 'Client RPC',
  'contract.carrier.Server.runs-on': 'Server RPC, reliable',
  'contract.carrier.Client.runs-on': 'Client RPC, reliable',

  'contract.relation.parent': 'Parent class',
  'contract.relation.children': 'Child classes',
  'contract.relation.possessedBy': 'Possessed by',
  'contract.relation.possesses': 'Possesses',
  'contract.relation.ownedBy': 'Owned by',
  'contract.relation.owns': 'Owns',
  'contract.relation.attachedTo': 'Attached to',
  'contract.relation.has': 'Has',

  'progress.not-started': 'Not started',
  'progress.stub': 'Still a stub',
  'progress.partly-built': 'Partly built',
  'progress.built': 'Built',
  'progress.drifted': 'Drifted',
  'progress.unchecked': 'Not checked',
  'progress.counts': progressCounts,
  'progress.of-class': ({ state, counts }: { state: string; counts: string }) => `${state} (${counts})`,
  'progress.unassigned': 'No assignee',

  'contract.title.tickets': ({ name }: { name: string }) => `${name}: tickets`,
  'tickets.order': 'Each ticket comes after those that it waits for.',
  'tickets.build': ({ name, purpose }: { name: string; purpose: string }) =>
    `Build ${name}${purpose && `: ${purpose}`}`,
  'tickets.place': ({ count }: Count) => `Choose a class for ${plural(count, 'unplaced requirement')}`,
  'tickets.no-feature': 'the requirements in no feature',
  'tickets.after': 'Build first',
  'tickets.alongside': 'Build together with',
  'tickets.criteria': 'Acceptance criteria',
  'tickets.cut': 'The rest is too long for Jira. See the contract.',

  'contract.section.glance': 'At a glance',
  'contract.section.functions': 'Functions',
  'contract.section.responsibilities': 'Responsibilities',
  'contract.section.setup': 'Constructor and engine functions',
  'contract.section.flows': 'Features',
  'contract.column.purpose': 'Purpose',
  'contract.column.parent': 'Parent class',
  'contract.column.folder': 'Folder',
  'contract.column.replication': 'Replication',
  'contract.column.runs-on': 'Runs on',
  'contract.column.progress': 'Progress',
  'contract.column.suggested': 'Suggested class',
  'contract.sheet.contract': 'Contract',
  'contract.sheet.placement': 'Placement',
  'contract.section.classes': 'Classes',
  'contract.section.problems': 'Open problems',
  'contract.section.signatures': 'Signatures',
  'contract.section.duties': 'What the programmer must do',
  'contract.section.values': 'Values',
  'contract.section.neighbours': 'Links with other classes',
  'contract.section.diagrams': 'Diagrams',
  'contract.unplaced': 'Unplaced',
  'contract.set-aside': 'Set aside',

  'contract.column.id': 'ID',
  'contract.column.text': 'Requirement',
  'contract.column.class': 'Class',
  'contract.column.symbol': 'Member',
  'contract.column.type': 'Type',
  'contract.column.value': 'Value',
  'contract.column.owner': 'Assignee',
  'contract.csv.owner': 'Owner',
  'contract.column.status': 'Status',
  'contract.column.kind': 'Kind',
  'contract.column.about': 'Belongs to',
  'contract.column.seenBy': 'Seen by',
  'contract.column.lasts': 'Lasts',
  'contract.column.readBy': 'Read by',
  'contract.column.changedBy': 'Changed by',
  'contract.column.calledBy': 'Called by',
  'contract.column.duties': 'Duties',
  'contract.column.problems': 'Problems',
  'contract.column.waivers': 'Waivers',
  'contract.column.signed': 'Signed',
  'contract.column.section': 'Section',
  'contract.column.features': 'Features',
  'contract.column.source': 'Source',
  'contract.column.stamp': 'Stamp (leave as is)',
  'contract.column.instance': 'Instance',
  'contract.column.role': 'Role',
  'contract.column.exists': 'Where it lives',
  'contract.column.holds': 'Holds',
  'contract.column.count': 'Requirements',
  'contract.column.severity': 'Severity',
  'contract.column.problem': 'What goes wrong',
  'contract.column.reason': 'Why',
  'contract.column.duty': 'Duty',
  'contract.column.for': 'For',
  'contract.column.signer': 'Signed by',
  'contract.column.date': 'Date',
  'contract.column.since': 'Since then',
  'contract.column.from': 'From',
  'contract.column.link': 'Link',
  'contract.column.to': 'To',

  'contract.link.reads': 'Reads',
  'contract.link.writes': 'Writes',
  'contract.link.calls': 'Calls',

  'contract.signing.unsigned': 'Not signed',
  'contract.signing.signed': 'Signed',
  'contract.signing.changed': 'Changed since signing',
  'contract.since.changed': 'Changed',
  'contract.since.added': 'Added',
  'contract.since.removed': 'Removed',
  'contract.since.nothing': 'Nothing has changed',

  'contract.page.search': 'Search the requirements',
  'contract.page.contents': 'Contents',
  'contract.page.found': 'Matching rows:',

  'contract.back.unchanged': 'The sheet changes nothing in the project.',
  'contract.back.count': ({ count }: Count) => `The sheet makes ${plural(count, 'change')}.`,
  'contract.back.nothing': '(none)',
  'contract.back.overrides': 'also changed in the project since the export',
  'contract.back.puts-back': 'put back to its exported value since the last import',
  'contract.back.follows-class': 'follows the new class',
  'contract.back.other-project': ({ name, project }: { name: string; project: string }) =>
    `${name} seems to be another project’s contract: most of its rows are not the requirements that have those ids in “${project}”.`,
  'contract.back.other-card': ({ row, column, id }: SheetCell & { id: string }) =>
    `Row ${row}: ${column} was left out, as “${id}” seems to be another requirement now.`,
  'contract.back.other-sheet': ({ row, column, cell }: SheetCell) =>
    `Row ${row}: ${column} says “${cell}” as exported. It was left out, as it would undo an edit from another copy of the sheet.`,
  'contract.back.old-stamp': ({ row, column, cell }: SheetCell) =>
    `Row ${row}: ${column} “${cell}” was left out. An older Septet exported this sheet, so the cell may be outdated rather than edited.`,
  'contract.back.read-only': ({ row, columns }: { row: number; columns: readonly string[] }) =>
    `Row ${row}: the edit to ${columns.join(', ')} was left out. Make it in Septet.`,
  'contract.back.added-column': ({ name }: { name: string }) =>
    `The column “${name}” was left out: it is not part of the contract.`,
  'contract.back.bad-symbol': ({ row, cell, value }: SheetCell & { value: string }) =>
    `Row ${row}: “${cell}” is taken or is not a C++ name, so exports will say ${value}.`,
  'contract.back.default': ({ row, column, value }: SheetCell & { value: string }) =>
    `Row ${row}: ${column} is empty, so it takes its default, “${value}”.`,
  'contract.back.no-id': ({ row }: { row: number }) =>
    `Row ${row} has no id and was left out. Add new requirements in Septet, or import them as a document.`,
  'contract.back.unknown-id': ({ row, id }: { row: number; id: string }) =>
    `Row ${row} was left out: the project has no requirement “${id}”.`,
  'contract.back.repeated-id': ({ row, id }: { row: number; id: string }) =>
    `Row ${row} was left out: an earlier row is for “${id}” too.`,
  'contract.back.unknown-class': ({ row, name }: { row: number; name: string }) =>
    `Row ${row} keeps its class: “${name}” does not name one class of the project.`,
  'contract.back.unknown-status': ({ row, name, choices }: { row: number; name: string; choices: readonly string[] }) =>
    `Row ${row} keeps its status: “${name}” is not one of ${choices.join(', ')}.`,
  'contract.back.lost-characters': ({ row, cell }: { row: number; cell: string }) =>
    `Row ${row}: “${cell}” was left out, as its characters were lost in saving. Save as “CSV UTF-8” or as a workbook.`,
  'contract.back.empty-text': ({ row }: { row: number }) => `Row ${row} keeps its text: the cell is empty.`,
  'contract.back.long-text': ({ row }: { row: number }) =>
    `Row ${row} keeps its text, which is longer than a cell can hold. Edit it in Septet.`,
  'contract.section.maps': 'Maps',
  'contract.section.rows': 'Rows',
  'contract.section.conventions': 'Conventions',
  'contract.column.map': 'Map',
  'contract.column.net': 'Network mode',
  'contract.column.mode': 'GameMode',
  'contract.column.defaults': 'Default classes',
  'contract.column.travel': 'Travels to',
  'contract.column.convention': 'Convention',
  'member.needs-name': 'Needs a name',
  'member.shared': ({ id }: { id: string }) => `Shared with ${id}`,
  'class.inherited': 'Inherited',
  'contract.column.title': 'Title',
  'contract.column.params': 'Parameters',
  'member.returns': 'Returns',
  'member.responsibility.hint':
    'It is a responsibility of its class, and a comment in the code. Type a name to make it a member, or pick one to share.',
  'member.needs-name.hint': 'This value needs a name before it can be built. Type one, or pick a member to share.',
  'member.shared.hint': ({ id, declaration }: { id: string; declaration: string }) =>
    `It shares ${declaration}, which ${id} declares.`,
};
