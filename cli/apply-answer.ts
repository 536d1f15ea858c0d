import { dequal } from 'dequal';
import { proposalDescriber } from '../core/assistant/describe-change';
import { judgeChange } from '../core/assistant/judge-change';
import { type ProposalPlan, planProposal, takeUnheld } from '../core/assistant/plan-proposal';
import type { Answer } from '../core/assistant/read-answer';
import type { Outcome, ProposedChange } from '../core/assistant/take-changes';
import { idsOf } from '../core/collections';
import { compareProblems } from '../core/compare/compare-problems';
import { readFile } from '../disk/read-file';
import { saveFile } from '../disk/save-file';
import { withLock } from '../disk/with-lock';
import { writeProject } from '../formats/project/write-project';
import { message, type Translator } from '../messages/translator';
import { UserError } from '../messages/user-error';
import type { CommandContext } from './command';
import { type FindingJson, findingJson } from './finding-json';
import { projectIn } from './load-project';

export interface AppliedAnswer {
  readonly plan: ProposalPlan;
  readonly outcome: Outcome;
  readonly isSaved: boolean;
}

const MAX_ATTEMPTS = 10;

/** Applies an answer to a project file. If someone saves the file meanwhile, it is applied again to what they saved. */
export async function applyAnswer(
  path: string,
  answer: Answer,
  isDryRun: boolean,
  call: Pick<CommandContext, 'note'>,
): Promise<AppliedAnswer> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const bytes = await readFile(path);
    const plan = planProposal(projectIn(bytes, path, call).project, [answer]);
    const outcome = takeUnheld(plan);
    if (isDryRun || outcome.taken.size === 0) return { plan, outcome, isSaved: false };
    if (await saveIfUnchanged(path, bytes, writeProject(outcome.project))) return { plan, outcome, isSaved: true };
  }
  throw new UserError(message('apply.keeps-changing', { path }));
}

/** Without the lock, two agents could both find the file unchanged, and the second would save over the first. */
function saveIfUnchanged(path: string, read: Uint8Array, text: string): Promise<boolean> {
  return withLock(path, async () => {
    const isUnchanged = dequal(await readFile(path), read);
    if (isUnchanged) await saveFile(path, text);
    return isUnchanged;
  });
}

interface ChangeJson {
  readonly of: ProposedChange['of'];
  readonly kind: 'added' | 'changed';
  /** Septet's id for a card, a class or a map. */
  readonly id?: string;
  readonly description: string;
  readonly why?: string;
  /** Septet's reason to doubt a placement that breaks no rule. */
  readonly doubt?: string;
}

/** What `apply --json` prints. Tools outside the project rely on these names. */
export interface AppliedJson {
  readonly saved: boolean;
  readonly mended: boolean;
  readonly changes: readonly ChangeJson[];
  readonly leftOut: readonly string[];
  readonly findings: { readonly gained: readonly FindingJson[]; readonly lost: readonly FindingJson[] };
}

export function appliedJson({ plan, outcome, isSaved }: AppliedAnswer, t: Translator): AppliedJson {
  const describe = proposalDescriber(plan, t);
  const descriptionOf = (change: ProposedChange): string => {
    const { subject, result, details } = describe(change);
    return t('apply.change', { subject, parts: [result, ...details].filter(Boolean) });
  };
  const changes = [...outcome.taken, ...impliedMaps(plan, outcome)].map((change): ChangeJson => {
    const { of, before, after, why } = change;
    const verdict = judgeChange(plan.project, outcome.project, change);
    return {
      of,
      kind: before ? 'changed' : 'added',
      id: 'id' in after ? after.id : undefined,
      description: descriptionOf(change),
      why,
      doubt: verdict?.tone === 'info' ? t(verdict.text) : undefined,
    };
  });
  const untaken = plan.changes
    .filter((change) => !outcome.taken.has(change))
    .map((change) => `${descriptionOf(change)} — ${t(plan.held.has(change) ? 'proposal.held' : 'proposal.blocked')}`);
  const { gained, lost } = compareProblems({ before: plan.project, after: outcome.project });
  return {
    saved: isSaved,
    mended: plan.isMended,
    changes,
    leftOut: [...plan.leftOut.map((reason) => t(reason)), ...untaken],
    findings: { gained: gained.map((each) => findingJson(each, t)), lost: lost.map((each) => findingJson(each, t)) },
  };
}

/** With a project's first maps comes the one that it only implied until then. */
function impliedMaps({ proposed }: ProposalPlan, { project }: Outcome): ProposedChange[] {
  const known = idsOf(proposed.maps ?? []);
  const implied = project.maps?.filter(({ id }) => !known.has(id)) ?? [];
  return implied.map((after) => ({ key: `map ${after.id}`, of: 'map', after }));
}
