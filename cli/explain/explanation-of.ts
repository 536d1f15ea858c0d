import { dutiesOf } from '../../core/duties/duties-of';
import type { Best } from '../../core/framework/tree';
import type { Assessment, Verdict } from '../../core/judge/analysis';
import { whyNotOthers } from '../../core/judge/why-not';
import type { Translator } from '../../messages/translator';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { type FindingJson, findingJson } from '../finding-json';

/** A card as `explain --json` and `ask --json` give it. Tools outside the project rely on these names. */
export interface Explanation {
  readonly id: string;
  readonly text: string;
  readonly placedIn?: string;
  readonly best: Best | null;
  readonly sure: boolean;
  readonly needs: Needs;
  readonly certainty: Assessment['certainty'];
  readonly why: readonly string[];
  readonly whyNot: readonly { classes: string[]; verdict: Verdict['tone']; reason: string }[];
  readonly findings: readonly FindingJson[];
  readonly duties: readonly string[];
}

export function explanationOf(project: Project, card: Assessment, t: Translator): Explanation {
  const { requirement, holder, answer, sure, needs, certainty, findings } = card;
  return {
    id: requirement.id,
    text: requirement.text,
    placedIn: holder?.classId,
    best: answer.best,
    sure,
    needs,
    certainty,
    why: answer.path.map((step) => t(`step.${step}`)),
    whyNot: (answer.best ? whyNotOthers(project, card) : []).map(({ classes, verdict }) => ({
      classes: classes.map(({ id }) => id),
      verdict: verdict.tone,
      reason: t(verdict.reason),
    })),
    findings: findings.filter(({ waiver }) => !waiver).map((finding) => findingJson(finding, t)),
    duties: dutiesOf(project, requirement.id).map(({ id }) => id),
  };
}
