import { join } from 'node:path';
import { checkCode, standingsOf } from '../../core/code/drift/check-code';
import { type Drift, qualified } from '../../core/code/drift/drift';
import type { Pairing } from '../../core/code/drift/pairing';
import { proposalsFor } from '../../core/code/drift/proposals';
import type { Place } from '../../core/code/scan';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { Call } from '../command';
import type { FindingJson } from '../finding-json';
import { scanFolder } from './scan-folder';

/** The file and line are absent when the code lacks the class. */
export type CodeFinding = FindingJson &
  Partial<Place> & { readonly duty?: string; readonly proposals?: readonly string[] };

/** Lists where the C++ in a folder differs from the contract, the most severe first. */
export async function codeFindings(
  project: Project,
  folder: string,
  call: Pick<Call, 'note' | 't'>,
): Promise<CodeFinding[]> {
  const { t, note } = call;
  const check = checkCode(project, await scanFolder(folder, call));
  note(message('code.standings', standingsOf(check)));
  return check.drift.map((each) => {
    const { rule, severity, place } = each;
    const proposals = proposalsOf(check.pairing, each);
    return {
      rule,
      severity,
      requirement: 'card' in each ? each.card.id : undefined,
      class: 'card' in each ? each.card.placedIn : 'projectClass' in each ? each.projectClass.id : undefined,
      duty: 'duty' in each ? each.duty : undefined,
      message: t(each.message),
      reason: t(each.reason),
      fix: proposals ? t('code.did-you-mean', { members: proposals }) : t('code.fix'),
      proposals,
      ...(place && { file: join(folder, place.file), line: place.line }),
    };
  });
}

function proposalsOf(pairing: Pairing, drift: Drift): string[] | undefined {
  const isLost = drift.rule === 'code-member-missing' || drift.rule === 'code-unmatched';
  const proposals = isLost ? proposalsFor(pairing, drift.card).map(qualified) : [];
  return proposals.length > 0 ? proposals : undefined;
}
