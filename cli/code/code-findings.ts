import { join } from 'node:path';
import { checkCode, standingsOf } from '../../core/scan/drift/check-code';
import { type Drift, qualifiedName } from '../../core/scan/drift/drift';
import type { Pairing } from '../../core/scan/drift/pairing';
import { proposalsFor } from '../../core/scan/drift/proposals';
import type { CodeLocation } from '../../core/scan/scan';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { CommandContext } from '../command';
import type { FindingJson } from '../finding-json';
import { scanFolder } from './scan-folder';

/** The file and line are absent when the code lacks the class. */
export type CodeFinding = FindingJson &
  Partial<CodeLocation> & { readonly duty?: string; readonly proposals?: readonly string[] };

/** Lists where the C++ and the Blueprints in a folder differ from the contract, the most severe first. */
export async function codeFindings(
  project: Project,
  folder: string,
  call: Pick<CommandContext, 'note' | 't'>,
): Promise<CodeFinding[]> {
  const { t, note } = call;
  const check = checkCode(project, await scanFolder(folder, call));
  for (const [{ name }, { file }] of check.unread) note(message('code.unread', { name, file }));
  note(message('code.standings', standingsOf(check)));
  note(message('code.limits'));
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
      ...(place && { file: join(folder, place.file), line: place.line, member: place.member }),
    };
  });
}

function proposalsOf(pairing: Pairing, drift: Drift): string[] | undefined {
  const isLost = drift.rule === 'code-member-missing' || drift.rule === 'code-unmatched';
  const proposals = isLost ? proposalsFor(pairing, drift.card).map(qualifiedName) : [];
  return proposals.length > 0 ? proposals : undefined;
}
