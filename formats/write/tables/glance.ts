import type { Contract } from '../../../core/contract/contract';
import { needsName } from '../../../core/contract/member';
import { factsOf } from '../../../core/project/class-facts';
import { type ClassBranch, type ClassFolder, classTreeOf } from '../../../core/project/class-tree';
import { classById } from '../../../core/project/classes';
import { conditionsOf } from '../../../core/project/conditions';
import { statedPurposeOf } from '../../../core/project/framework';
import type { Translator } from '../../../messages/translator';
import { progressLine } from './card-cells';
import type { ContractPage } from './contract-page';
import {
  joined,
  paragraph,
  type ReportBlock,
  type ReportLine,
  type ReportRow,
  type ReportTable,
  type SpanStyle,
  styled,
  withoutEmptyColumns,
} from './report';
import { column, label } from './wording';

export const ANCHORS = { problems: 'problems', unplaced: 'unplaced', signatures: 'signatures' } as const;

export const travelKindsOf = ({ project }: Contract): Set<'hard' | 'seamless'> =>
  new Set(
    conditionsOf(project).game.net === 'standalone'
      ? []
      : (project.travels ?? [{ kind: project.game.travel }]).map(({ kind }) => kind),
  );

/** Everything that keeps the design from being final, the worst first. */
function openItems({ project, groups, unplaced, open, signings }: Contract, t: Translator): ReportLine[] {
  const placed = groups.flatMap(({ cards }) => cards);
  const errors = open.filter(({ severity }) => severity === 'error').length;
  const withStatus = (wanted: string): number =>
    placed.filter(({ requirement }) => requirement.status === wanted).length;
  const items = [
    ['errors', errors, 'error', ANCHORS.problems],
    ['warnings', open.length - errors, 'warning', ANCHORS.problems],
    ['unplaced-count', unplaced.length, 'warning', ANCHORS.unplaced],
    ['disputed-count', withStatus('disputed'), 'warning'],
    ['deferred-count', withStatus('deferred'), 'quiet'],
    ['unchecked-count', placed.filter((card) => card.unchecked).length, 'quiet'],
    ['unnamed-count', placed.filter((card) => needsName(project, card)).length, 'quiet'],
    ['unassigned-count', groups.filter(({ holder, cards }) => cards.length > 0 && !holder.owner).length, 'quiet'],
    ['unsigned-count', signings.filter(({ state }) => state !== 'signed').length, 'quiet', ANCHORS.signatures],
  ] as const satisfies readonly (readonly [string, number, SpanStyle, string?])[];
  return items.flatMap(([id, count, style, to]) =>
    count > 0 ? [[styled(style, t(`contract.${id}`, { count }), to)]] : [],
  );
}

/** The game's settings, how much is placed, and what is still open. */
export function summaryOf(contract: Contract, t: Translator): ReportBlock[] {
  const { project, groups, unplaced, open, elsewhere } = contract;
  const { net, players } = conditionsOf(project).game;
  const placed = groups.flatMap(({ cards }) => cards);
  const waived = placed.flatMap(({ findings }) => findings).filter(({ waiver }) => waiver).length;
  const isClean = open.length + waived === 0 && !placed.some((card) => card.unchecked);
  const facts = [
    t(`net.${net}`),
    net === 'standalone' ? '' : t('contract.players', { count: players }),
    ...[...travelKindsOf(contract)].map((each) => t(`travel.${each}`)),
    t('contract.placed', { placed: placed.length, total: placed.length + unplaced.length }),
    isClean ? styled('good', t('contract.clean')) : '',
    waived > 0 ? t('problems.waived', { count: waived }) : '',
  ];
  const stillOpen = openItems(contract, t);
  return [
    paragraph(...joined(facts.map((each) => [each]))),
    ...(stillOpen.length > 0 ? [paragraph(label(t, 'contract.still-open'), ...joined(stillOpen))] : []),
    ...(elsewhere.errors + elsewhere.unplaced > 0 ? [paragraph(t('contract.elsewhere', elsewhere))] : []),
  ];
}

export const foldersOf = ({ project, groups }: Contract): ClassFolder[] =>
  classTreeOf(
    project,
    groups.map(({ holder }) => holder),
  );

export const titleOfFolder = ({ name }: ClassFolder, t: Translator): string => name || t('contract.section.classes');

/** A table for each folder, with each class under its parent. A parent in another folder is named beside it. */
export function classTree(page: ContractPage): ReportBlock {
  const { project, contract, t } = page;
  const rowOf = ({ projectClass, depth }: ClassBranch): ReportRow => {
    const parent = depth === 0 ? classById(project, projectClass.parent) : undefined;
    const name = [
      ...(depth > 0 ? [styled('quiet', `${'\u2003'.repeat(depth - 1)}└\u00a0`)] : []),
      page.classLink(projectClass),
      ...(parent ? [styled('quiet', ` : ${parent.name}`)] : []),
    ];
    const progress = progressLine(contract.progress?.classes.get(projectClass.id)?.state, t);
    return {
      family: factsOf(project, projectClass).family,
      cells: [
        [name],
        statedPurposeOf(project, projectClass, t) || [[styled('quiet', projectClass.base)]],
        projectClass.owner ?? '',
        progress.length > 0 ? [progress] : '',
      ],
    };
  };
  const tables = foldersOf(contract).map((folder) => {
    const title = titleOfFolder(folder, t);
    const columns = [{ title, width: 34 }, column(t, 'purpose', 52), column(t, 'owner', 19), column(t, 'progress', 16)];
    return withoutEmptyColumns({ type: 'table', title, columns, rows: folder.branches.map(rowOf), classColumn: 0 });
  });
  return { type: 'columns', tables };
}

/** The class tree as one sheet that can be sorted and filtered. */
export function classesSheet(contract: Contract, t: Translator): ReportTable {
  const { project, groups, progress } = contract;
  const counts = new Map(groups.map(({ holder, cards }) => [holder, cards.length]));
  const rows = foldersOf(contract).flatMap(({ name, branches }) =>
    branches.map(
      ({ projectClass }): ReportRow => ({
        family: factsOf(project, projectClass).family,
        cells: [
          projectClass.name,
          classById(project, projectClass.parent)?.name ?? projectClass.base,
          name,
          statedPurposeOf(project, projectClass, t),
          projectClass.owner ?? '',
          String(counts.get(projectClass)),
          progress ? [progressLine(progress.classes.get(projectClass.id)?.state, t)] : '',
        ],
      }),
    ),
  );
  const columns = [
    column(t, 'class', 28),
    column(t, 'parent', 26),
    column(t, 'folder', 16),
    column(t, 'purpose', 60),
    column(t, 'owner', 18),
    column(t, 'count', 15),
    column(t, 'progress', 15),
  ];
  return withoutEmptyColumns({ type: 'table', title: t('contract.section.classes'), columns, rows, classColumn: 0 });
}
