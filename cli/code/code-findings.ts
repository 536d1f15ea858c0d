import { join } from 'node:path';
import type { Progress } from '../../core/contract/progress';
import { checkCode } from '../../core/scan/drift/check-code';
import { type Drift, qualifiedName } from '../../core/scan/drift/drift';
import type { Pairing } from '../../core/scan/drift/pairing';
import { progressOf, type Stub } from '../../core/scan/drift/progress-of';
import { proposalsFor } from '../../core/scan/drift/proposals';
import type { CodeLocation } from '../../core/scan/scan';
import { message, type Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { CommandContext } from '../command';
import type { FindingJson } from '../finding-json';
import { scanFolder } from './scan-folder';

/** The file and line are absent when the code lacks the class. */
export type CodeFinding = FindingJson &
  Partial<CodeLocation> & { readonly duty?: string; readonly proposals?: readonly string[] };

/** Lists where the C++ and the Blueprints in a folder differ from the contract, then the stubs. */
export async function codeFindings(
  project: Project,
  folder: string,
  call: Pick<CommandContext, 'note' | 't'>,
): Promise<{ findings: CodeFinding[]; progress: Progress }> {
  const { t, note } = call;
  const check = checkCode(project, await scanFolder(folder, call));
  for (const [{ name }, { file }] of check.unread) note(message('code.unread', { name, file }));
  const progress = progressOf(check);
  note(message('code.standings', progress.total));
  note(message('code.limits'));
  const drift = check.drift.map((each): CodeFinding => {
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
  const stubs = progress.stubs.flatMap((stub) => stubFinding(project, folder, stub, t));
  return { findings: [...drift, ...stubs], progress };
}

export async function progressIn(
  project: Project,
  folder: string,
  call: Pick<CommandContext, 'note' | 't'>,
): Promise<Progress> {
  return progressOf(checkCode(project, await scanFolder(folder, call)));
}

const STUB_RULE = 'code-stub';

function stubFinding(project: Project, folder: string, stub: Stub, t: Translator): CodeFinding[] {
  const { projectClass, card, holder, definition } = stub;
  const severity = project.severities?.[STUB_RULE] ?? 'info';
  if (severity === 'off' || card?.waivers?.some(({ rule }) => rule === STUB_RULE)) return [];
  const texts = {
    message: t('code.stub', { member: `${holder.name}::${definition.name}` }),
    reason: t('code.stub.reason'),
    fix: t('code.stub.fix'),
  };
  const place = { file: join(folder, definition.file), line: definition.line };
  return [{ rule: STUB_RULE, severity, requirement: card?.id, class: projectClass.id, ...texts, ...place }];
}

function proposalsOf(pairing: Pairing, drift: Drift): string[] | undefined {
  const isLost = drift.rule === 'code-member-missing' || drift.rule === 'code-unmatched';
  const proposals = isLost ? proposalsFor(pairing, drift.card).map(qualifiedName) : [];
  return proposals.length > 0 ? proposals : undefined;
}
