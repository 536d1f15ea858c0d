import { fieldLabels } from '../../../core/compare/field-labels';
import type { ClassGroup, Contract } from '../../../core/contract/contract';
import type { SignatureStatus } from '../../../core/contract/signing';
import { factsOf } from '../../../core/project/class-facts';
import { classById, classOf } from '../../../core/project/classes';
import { statedPurposeOf } from '../../../core/project/framework';
import { arrowsOf, gameModesOnMaps, gameOn, rosterClassOn } from '../../../core/project/maps';
import { rosterClass } from '../../../core/project/roster';
import { type Assessment, openProblems } from '../../../core/rules/finding';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { type ReportCell, type ReportLine, type ReportRow, type ReportTable, styled } from './report';
import { column, label, listed, severitySpan } from './wording';

/** How a cell lists a class's cards, and in at most how many characters. */
export interface CardListing {
  readonly nameOf: (card: Requirement) => string;
  readonly characters?: number;
}

export function whereItLives(project: Project, holder: ProjectClass, t: Translator): string[] {
  const { existsOn, onePer, lifetime } = factsOf(project, holder);
  return [t(`existsOn.${existsOn}`), t(`onePer.${onePer}`), t(`lifetime.${lifetime}`)];
}

export function defaultClassLines(project: Project, mode: ProjectClass): ReportLine[] {
  return ROSTER_SLOTS.flatMap((slot): ReportLine[] => {
    const named = rosterClass(project, slot, mode);
    return named ? [[styled('code', slot), ' = ', styled('code', named.name)]] : [];
  });
}

export function cardsCell(cards: readonly Assessment[], listing: CardListing, t: Translator): ReportCell {
  const lines: ReportLine[] = [];
  let remaining = listing.characters ?? Number.POSITIVE_INFINITY;
  for (const card of cards) {
    const { requirement } = card;
    const [worst] = openProblems(card);
    const text = listing.nameOf(requirement);
    remaining -= requirement.id.length + text.length + (worst ? 12 : 2);
    if (remaining < 0) return [...lines, [t('contract.more', { count: cards.length - lines.length })]];
    const mark = worst ? [' ', severitySpan(worst, t)] : [];
    lines.push([styled('quiet', requirement.id), ' ', text, ...mark]);
  }
  return lines;
}

/** The table has one row for each class, then the default classes, then the unplaced cards. */
export function placementTable(
  { project, groups, unplaced }: Contract,
  listing: CardListing,
  t: Translator,
): ReportTable {
  const rowOf = ({ holder, cards }: ClassGroup): ReportRow => ({
    family: factsOf(project, holder).family,
    cells: [
      [[styled('strong', holder.base)]],
      [[styled('code', holder.name)]],
      statedPurposeOf(project, holder, t),
      whereItLives(project, holder, t).join(' · '),
      holder.owner ?? '',
      cardsCell(cards, listing, t),
    ],
  });
  const rows = groups.map(rowOf);
  for (const mode of gameModesOnMaps(project)) {
    const name = [[styled('code', mode.name)]];
    const title = [[styled('strong', t('contract.roster'))]];
    rows.push({
      cells: [title, name, t('contract.roster.role'), '', mode.owner ?? '', defaultClassLines(project, mode)],
    });
  }
  if (unplaced.length > 0) {
    rows.push({
      cells: [[[styled('strong', t('contract.unplaced'))]], '', '', '', '', cardsCell(unplaced, listing, t)],
    });
  }
  const columns = [
    column(t, 'class', 27),
    column(t, 'instance', 28),
    column(t, 'role', 32),
    column(t, 'exists', 32),
    column(t, 'owner', 17),
    { ...column(t, 'holds', 80), isInline: true },
  ];
  return { type: 'table', title: t('contract.sheet.placement'), columns, rows, classColumn: 0 };
}

/** The maps that a project lists, each with its GameMode and the ways out of it. */
export function mapsTable({ project }: Contract, t: Translator): ReportTable {
  const rows = (project.maps ?? []).map((map): ReportRow => {
    const mode = classById(project, map.mode);
    const arrows = arrowsOf(project).filter(({ from }) => from === map);
    const travel = arrows.map(({ to, kind }) => [to.name, ' ', styled('quiet', t(`travel.${kind}`))]);
    const defaults = ROSTER_SLOTS.flatMap((slot) => rosterClassOn(project, map, slot) ?? []);
    return {
      cells: [
        [[styled('strong', map.name)]],
        t(`net.${gameOn(project, map).net}`),
        mode ? [[styled('code', mode.name)]] : '',
        defaults.map(({ name }) => [styled('code', name)]),
        travel,
      ],
    };
  });
  const columns = [
    column(t, 'map', 19),
    column(t, 'net', 20),
    column(t, 'mode', 28),
    { ...column(t, 'defaults', 64), isInline: true },
    { ...column(t, 'travel', 40), isInline: true },
  ];
  return { type: 'table', title: t('contract.section.maps'), columns, rows };
}

export function conventionsTable({ project }: Contract, t: Translator): ReportTable {
  const labels = fieldLabels([project], t);
  const rows = (project.conventions ?? []).map(({ reason = '', ...each }) => ({
    cells: [labels.value(['conventions'], each), reason],
  }));
  const columns = [column(t, 'convention', 70), column(t, 'reason', 70)];
  return { type: 'table', title: t('contract.section.conventions'), columns, rows };
}

/** Every open error and warning, the errors first. */
export function problemsTable({ project, open, mostRows }: Contract, t: Translator): ReportTable {
  const rows = open.slice(0, mostRows).map((finding): ReportRow => {
    const requirement = finding.requirement === undefined ? undefined : project.requirements.get(finding.requirement);
    const holder = requirement ? classOf(project, requirement) : classById(project, finding.classId);
    const cells = [
      [[severitySpan(finding, t)]],
      requirement?.id ?? '',
      requirement?.text ?? '',
      holder ? [[styled('code', holder.name)]] : '',
      t(finding.message),
      [[t(finding.reason), ' ', styled('code', finding.rule)]],
    ];
    return { cells };
  });
  const columns = [
    column(t, 'severity', 20),
    column(t, 'id', 13),
    column(t, 'text', 34),
    column(t, 'class', 32),
    column(t, 'problem', 46),
    column(t, 'reason', 52),
  ];
  return { type: 'table', title: t('contract.section.problems'), columns, rows };
}

export const CHANGES_SINCE_SIGNING = ['changed', 'added', 'removed'] as const;
const STYLES = { unsigned: 'quiet', signed: 'good', changed: 'warning' } as const;

function sinceCell(signing: SignatureStatus, t: Translator): ReportCell {
  if (signing.state === 'signed') return t('contract.since.nothing');
  return CHANGES_SINCE_SIGNING.filter((how) => signing[how].length > 0).map((how) => [
    label(t, `contract.since.${how}`),
    listed(t, signing[how]),
  ]);
}

/** The table has one row for each assignee. An unsigned row has empty cells, so that it can be signed on paper. */
export function signaturesTable({ signings }: Contract, t: Translator): ReportTable {
  const rows = signings.map((signing): ReportRow => {
    const { owner, cards, state, signature } = signing;
    const stateCell = [[styled(STYLES[state], t(`contract.signing.${state}`))]];
    const signed = [signature?.name ?? '', signature?.date ?? '', sinceCell(signing, t)];
    return { cells: [owner, String(cards.length), stateCell, ...signed] };
  });
  const columns = [
    column(t, 'owner', 26),
    column(t, 'count', 15),
    column(t, 'status', 24),
    column(t, 'signer', 28),
    column(t, 'date', 14),
    column(t, 'since', 50),
  ];
  return { type: 'table', title: t('contract.section.signatures'), columns, rows };
}
