import { planProposal, takeUnheld } from '../../core/assistant/plan-proposal';
import { readAnswer } from '../../core/assistant/read-answer';
import { translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';

export const KILLS = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match' } as const;

/** Applies an answer, or a proposal given as a value, as the command line does. */
export function proposed(project: Project, ...answers: unknown[]) {
  const texts = answers.map((each) => (typeof each === 'string' ? each : JSON.stringify(each)));
  const plan = planProposal(project, texts.map(readAnswer));
  const outcome = takeUnheld(plan);
  return { plan, ...outcome, leftOut: plan.leftOut.map((each) => translators.en(each)) };
}
