import type { Contract } from '../../../core/contract/contract';
import { memberOf } from '../../../core/contract/member';
import { ownerOf } from '../../../core/contract/owners';
import { dutiesOf } from '../../../core/duties/duties-of';
import { isOneClass } from '../../../core/framework/tree';
import type { Assessment } from '../../../core/judge/analysis';
import { classOf } from '../../../core/project/classes';
import { linksOf } from '../../../core/project/links';
import { classForAnswer } from '../../../core/project/roster';
import type { PlainId, Translator } from '../../../messages/translator';
import { LINK_KINDS } from '../../../schemas/link';
import type { Project } from '../../../schemas/project';
import { type Cell, type Line, styled, type Table, withoutEmptyColumns } from './report';
import {
  column,
  label,
  listed,
  needLine,
  problemLines,
  signedLines,
  sourceText,
  usersOf,
  waiverLines,
} from './wording';

export type CardsTable = (title: string, cards: readonly Assessment[]) => Table;

const USER_LABELS = { reads: 'readBy', writes: 'changedBy', calls: 'calledBy' } as const;

const labelled = (t: Translator, id: PlainId, line: Line): Line[] =>
  line.some(Boolean) ? [[label(t, id), ...line]] : [];

function memberCell(project: Project, id: string): Cell {
  const { symbol, type, value } = memberOf(project, id);
  const declaration = styled('code', type === 'void' ? `void ${symbol}()` : `${type} ${symbol}`);
  return value ? [[declaration], [styled('strong', value)]] : [[declaration]];
}

function needsCell(card: Assessment, t: Translator): Cell {
  const kind = needLine(card, 'kind', t);
  return [
    ...(kind.length > 0 ? [kind] : []),
    ...(['seenBy', 'lasts', 'changedBy'] as const).flatMap((name) =>
      labelled(t, `contract.column.${name}`, needLine(card, name, t)),
    ),
  ];
}

function linksCell(project: Project, id: string, t: Translator): Cell {
  const outgoing = linksOf(project, id).filter(({ from }) => from === id);
  return LINK_KINDS.flatMap((kind) => {
    const targets = outgoing.filter((link) => link.kind === kind).map(({ to }) => to);
    return [
      ...labelled(t, `contract.column.${USER_LABELS[kind]}`, [listed(t, usersOf(project, id, kind))]),
      ...labelled(t, `contract.link.${kind}`, [listed(t, targets)]),
    ];
  });
}

function suggestion(project: Project, { answer: { best } }: Assessment, t: Translator): Cell {
  if (!isOneClass(best)) return '';
  return [[styled('guess', t('contract.suggested', { name: classForAnswer(project, best)?.name ?? best }))]];
}

/** Builds a contract's card tables for a page. Related facts share a cell, so that a row fits the page's width. */
export function cardsTableOf({ project, signings, mostRows }: Contract, t: Translator): CardsTable {
  const signed = signedLines(signings, t);
  const columns = [
    column(t, 'id', 10),
    column(t, 'text', 38),
    column(t, 'symbol', 30),
    column(t, 'needs', 28),
    column(t, 'links', 28),
    column(t, 'duties', 19),
    column(t, 'owner', 15),
    column(t, 'status', 16),
    column(t, 'problems-waivers', 34),
    column(t, 'source', 17),
  ];
  const cellsOf = (card: Assessment): Cell[] => {
    const { requirement } = card;
    const { id, text, skip, status = 'proposed' } = requirement;
    const signedLine = signed.get(id);
    const source = sourceText(project, requirement);
    return [
      id,
      text,
      classOf(project, requirement) ? memberCell(project, id) : skip ? '' : suggestion(project, card, t),
      skip ? '' : needsCell(card, t),
      linksCell(project, id, t),
      dutiesOf(project, id).map((duty) => [styled('code', duty.id)]),
      ownerOf(project, requirement),
      [[t(`status.${status}`)], ...(signedLine ? [signedLine] : [])],
      [...problemLines(card, t), ...waiverLines(card, t)],
      source && [[styled('quiet', source)]],
    ];
  };
  return (title, cards) =>
    withoutEmptyColumns({
      type: 'table',
      title,
      columns,
      rows: cards.slice(0, mostRows).map((card) => ({ cells: cellsOf(card) })),
    });
}
