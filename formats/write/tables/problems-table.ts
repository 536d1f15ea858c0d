import type { Contract } from '../../../core/contract/contract';
import { classById, classOf } from '../../../core/project/classes';
import type { Translator } from '../../../messages/translator';
import { type Row, styled, type Table } from './report';
import { column, severitySpan } from './wording';

/** Every open error and warning, the errors first. */
export function problemsTable({ project, open, mostRows }: Contract, t: Translator): Table {
  const rows = open.slice(0, mostRows).map((finding): Row => {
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
    column(t, 'severity', 12),
    column(t, 'id', 8),
    column(t, 'text', 34),
    column(t, 'class', 26),
    column(t, 'problem', 46),
    column(t, 'reason', 52),
  ];
  return { type: 'table', title: t('contract.section.problems'), columns, rows };
}
