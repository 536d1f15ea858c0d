import type { Contract } from '../../../core/contract/contract';
import type { Signing } from '../../../core/contract/signing';
import type { Translator } from '../../../messages/translator';
import { type Cell, type Row, styled, type Table } from './report';
import { column, label, listed } from './wording';

export const SINCE = ['changed', 'added', 'removed'] as const;
const STYLES = { unsigned: 'quiet', signed: 'good', changed: 'warning' } as const;

function sinceCell(signing: Signing, t: Translator): Cell {
  if (signing.state === 'signed') return t('contract.since.nothing');
  return SINCE.filter((how) => signing[how].length > 0).map((how) => [
    label(t, `contract.since.${how}`),
    listed(t, signing[how]),
  ]);
}

/** The table has one row for each assignee. An unsigned row has empty cells, so that it can be signed on paper. */
export function signaturesTable({ signings }: Contract, t: Translator): Table {
  const rows = signings.map((signing): Row => {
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
