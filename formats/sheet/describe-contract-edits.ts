import type { Translator } from '../../messages/translator';
import type { ContractChange, ContractEdits } from './contract-edits';
import { editableCells } from './editable-cells';

export interface ChangeDescription {
  readonly id: string;
  readonly field: string;
  readonly before: string;
  readonly after: string;
}

export function describeContractChange(
  { project, edited }: ContractEdits,
  { field, before, after }: ContractChange,
  t: Translator,
): ChangeDescription {
  return {
    id: before.id,
    field: t(`contract.column.${field}`),
    before: editableCells(project, before, t)[field] || t('contract.back.nothing'),
    after: editableCells(edited, after, t)[field] || t('contract.back.nothing'),
  };
}

export function summaryOfEdits({ changes }: ContractEdits, t: Translator): string {
  return changes.length > 0 ? t('contract.back.count', { count: changes.length }) : t('contract.back.unchanged');
}

/** The preview of an edited contract: a line for each change and for each row left out, then their count. */
export function describeContractEdits(result: ContractEdits, t: Translator): string[] {
  const lines = result.changes.map((change) => {
    const { id, field, before, after } = describeContractChange(result, change, t);
    const remark = change.remark ? ` (${t(`contract.back.${change.remark}`)})` : '';
    return `${id}  ${t('contract.label', { label: field })}${before} → ${after}${remark}`;
  });
  return [...lines, ...result.notices.map((notice) => t(notice)), summaryOfEdits(result, t)];
}
