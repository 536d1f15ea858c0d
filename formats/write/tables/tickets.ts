import { groupBy } from '../../../core/collections';
import type { Contract } from '../../../core/contract/contract';
import { classTickets, featureTickets, type Ticket } from '../../../core/contract/tickets';
import { folderOf } from '../../../core/project/class-tree';
import { classById, classOf } from '../../../core/project/classes';
import { statedPurposeOf } from '../../../core/project/framework';
import { detailsOf } from '../../../core/project/requirements';
import type { Assessment } from '../../../core/rules/finding';
import { FACTS, isGameMode } from '../../../core/unreal/facts';
import type { PlainId, Translator } from '../../../messages/translator';
import type { ProjectClass } from '../../../schemas/project-class';
import { clipped } from '../diagrams/columns';
import {
  declarationLine,
  labelled,
  lifetimeLines,
  linkLines,
  networkLine,
  progressLine,
  standingLine,
  textLine,
} from './card-cells';
import { carrierLine, declarationOfClass, relationLines, sharedDuties } from './class-section';
import { ContractPage } from './contract-page';
import { summaryOf } from './glance';
import { defaultClassLines } from './overview-tables';
import { joined, type Report, type ReportLine, type ReportTable, styled } from './report';
import { listedLines, problemLines } from './wording';
import { type TicketBlock, writeJira } from './write-jira';

export type TicketKind = 'class' | 'feature';

/** A ticket in words, which each tracker's format is written from. */
interface WrittenTicket {
  readonly summary: string;
  readonly assignee: string;
  readonly labels: readonly string[];
  /** The numbers of the tickets that it waits for, counted from 1. */
  readonly after: readonly number[];
  readonly blocks: readonly TicketBlock[];
}

/** Jira takes 255 characters. */
const SUMMARY_COLUMNS = 120;

const paragraphs = (...lines: ReportLine[]): TicketBlock[] =>
  lines.filter(({ length }) => length > 0).map((line) => ({ type: 'paragraph', line }));

function listUnder(heading: string, lines: readonly ReportLine[]): TicketBlock[] {
  if (lines.length === 0) return [];
  return [
    { type: 'subheading', text: heading },
    { type: 'list', lines, isChecklist: true },
  ];
}

/** A card and each of its details is one thing to accept. */
function criteriaOf(page: ContractPage, card: Assessment, namesClass: boolean): ReportLine[] {
  const { project, contract, t } = page;
  const { requirement } = card;
  const holder = namesClass ? classOf(project, requirement) : undefined;
  const line = joined([
    [styled('strong', requirement.id), ' ', ...textLine(project, requirement)],
    holder ? [styled('code', holder.name)] : [],
    ...(card.holder ? [declarationLine(page, card), networkLine(page, card), ...lifetimeLines(page, card)] : []),
    ...linkLines(page, requirement),
    standingLine(page, requirement),
    progressLine(contract.progress?.cards.get(requirement.id), t),
    ...problemLines(card, t),
  ]);
  const details = detailsOf(project, requirement.id).map((detail) =>
    joined([[styled('strong', detail.id), ' ', ...textLine(project, detail)], [t('cards.detail-of', requirement)]]),
  );
  return [line, ...details];
}

function classIntroduction(page: ContractPage, holder: ProjectClass): TicketBlock[] {
  const { project, t } = page;
  return paragraphs(
    joined([declarationOfClass(page, holder), [statedPurposeOf(project, holder, t)]]),
    joined(relationLines(page, holder)),
    joined(isGameMode(FACTS[holder.base]) ? defaultClassLines(project, holder) : []),
  );
}

/** A class's ticket has the RPCs that it declares, and a feature's those that lead to its cards. */
function rpcLines(page: ContractPage, { holder, cards }: Ticket): ReportLine[] {
  const served = new Set(cards.map(({ requirement }) => requirement));
  return [...page.drafts].flatMap(([host, { carriers }]) =>
    carriers
      .filter(({ target }) => (holder ? host === holder : served.has(target)))
      .map((rpc) => {
        const declaration = `void ${holder ? '' : `${host.name}::`}${rpc.name}(${rpc.parameters})`;
        return joined([[styled('code', declaration)], carrierLine(page, host, rpc)]);
      }),
  );
}

function dutyLines(page: ContractPage, { holder, cards }: Ticket): ReportLine[] {
  return [...groupBy(cards, ({ requirement }) => classOf(page.project, requirement))].flatMap(([itsClass, held]) =>
    sharedDuties(page, held).map(({ wording, subjects }) =>
      joined([itsClass && !holder ? [styled('code', itsClass.name)] : [], subjects, [wording]]),
    ),
  );
}

function writtenTickets(contract: Contract, kind: TicketKind, t: Translator): WrittenTicket[] {
  const { project, unplaced, mostRows } = contract;
  const page = new ContractPage(contract, t);
  const tickets = kind === 'class' ? classTickets(contract) : featureTickets(contract);
  const numbers = new Map(tickets.map(({ key }, index) => [key, index + 1]));
  const nameOf = (key: string): string =>
    kind === 'class' ? (classById(project, key)?.name ?? key) : key || t('tickets.no-feature');
  const named = (id: PlainId, keys: readonly string[]): ReportLine[] => {
    const names = keys.map((key) => [styled(kind === 'class' ? 'code' : 'strong', nameOf(key))]);
    return labelled(t, id, listedLines(t, names));
  };
  const criteria = (cards: readonly Assessment[]): ReportLine[] =>
    cards.slice(0, mostRows).flatMap((card) => criteriaOf(page, card, kind === 'feature'));

  const written = tickets.map((ticket): WrittenTicket => {
    const { key, holder, cards, assignee, after, alongside } = ticket;
    const purpose = holder ? statedPurposeOf(project, holder, t) : '';
    const tags = cards.flatMap(({ requirement }) => requirement.tags ?? []);
    return {
      summary: t('tickets.build', { name: nameOf(key), purpose }),
      assignee,
      labels: holder ? [folderOf(project, holder), ...tags] : [key],
      after: after.flatMap((each) => numbers.get(each) ?? []),
      blocks: [
        ...(holder ? classIntroduction(page, holder) : []),
        ...paragraphs(
          joined([
            ...labelled(t, 'contract.column.owner', [assignee]),
            ...named('tickets.after', after),
            ...named('tickets.alongside', alongside),
          ]),
        ),
        ...listUnder(t('tickets.criteria'), [...criteria(cards), ...rpcLines(page, ticket)]),
        ...listUnder(t('contract.section.duties'), dutyLines(page, { ...ticket, cards: cards.slice(0, mostRows) })),
      ],
    };
  });
  if (unplaced.length === 0) return written;
  const summary = t('tickets.place', { count: unplaced.length });
  const blocks = listUnder(t('contract.unplaced'), criteria(unplaced));
  return [...written, { summary, assignee: '', labels: [], after: [], blocks }];
}

const summaryLine = ({ summary }: WrittenTicket): string => clipped(summary.replace(/\s+/g, ' '), SUMMARY_COLUMNS);

/** A section for each ticket, to paste into any tracker. */
export function ticketsReport(contract: Contract, kind: TicketKind, t: Translator): Report {
  return {
    title: t('contract.title.tickets', contract.project),
    language: t.language,
    isPortrait: true,
    lead: [...summaryOf(contract, t), ...paragraphs([t('tickets.order')])],
    sections: writtenTickets(contract, kind, t).map((ticket, index) => ({
      title: `${index + 1}. ${summaryLine(ticket)}`,
      blocks: ticket.blocks,
    })),
  };
}

/** A label in Jira has no spaces. */
const labelsOf = ({ labels }: WrittenTicket): string[] => [
  ...new Set(labels.flatMap((each) => clipped(each.trim().replace(/\s+/g, '-'), SUMMARY_COLUMNS) || [])),
];

/**
 * A row for each ticket, for Jira's CSV importer. The headers are Jira's own in every language, and a field with several
 * values repeats its column.
 */
export function ticketsSheet(contract: Contract, kind: TicketKind, t: Translator): ReportTable {
  const tickets = writtenTickets(contract, kind, t).map((each) => ({ ...each, labels: labelsOf(each) }));
  const padded = (field: 'labels' | 'after'): ((values: readonly (string | number)[]) => string[]) => {
    const length = Math.max(1, ...tickets.map((ticket) => ticket[field].length));
    return (values) => Array.from({ length }, (_, index) => String(values[index] ?? ''));
  };
  const [labels, blockers] = [padded('labels'), padded('after')];
  const columns = [
    { title: 'Issue ID', width: 9 },
    { title: 'Issue Type', width: 11 },
    { title: 'Summary', width: 40 },
    { title: 'Assignee', width: 18 },
    { title: 'Description', width: 120 },
    ...labels([]).map(() => ({ title: 'Labels', width: 14 })),
    ...blockers([]).map(() => ({ title: 'Blocked By', width: 12 })),
  ];
  const rows = tickets.map((ticket, index) => ({
    cells: [
      String(index + 1),
      'Task',
      summaryLine(ticket),
      ticket.assignee,
      writeJira(ticket.blocks, t('tickets.cut')),
      ...labels(ticket.labels),
      ...blockers(ticket.after),
    ],
  }));
  return { type: 'table', title: t('export.subject.tickets'), columns, rows };
}
