import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import { linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { suggestionFor } from '../analysis/suggest';
import { type Verdict, verdictOn } from '../analysis/verdict';
import { classOf, isJudged } from '../project/classes';
import { linksOf } from '../project/requirements';
import { type Finding, openProblems } from '../rules/finding';
import type { Card } from '../rules/read-card';
import { ruleText } from '../rules/rule';
import type { CardChange, ProposedChange } from './take-changes';

/** What Septet makes of one proposed change. */
export interface ChangeVerdict {
  /** `info` is a doubt: nothing breaks if the assistant read the card rightly, but Septet reads it otherwise. */
  readonly tone: Verdict['tone'];
  readonly text: Message;
  readonly finding?: Finding;
}

/** Judges a change in the project that has it. It gives nothing where Septet has nothing to check. */
export function judgeChange(before: Project, after: Project, change: ProposedChange): ChangeVerdict | undefined {
  const finding = problemWith(before, after, change);
  if (finding) return { tone: finding.severity, text: finding.message, finding };
  return change.of === 'requirement' ? judgeCard(before, after, change) : undefined;
}

function problemWith(before: Project, after: Project, change: ProposedChange): Finding | undefined {
  const { cards, findings } = analyse(after);
  const problemsOf = (id: string): Finding[] => {
    const card = cards.get(id);
    return card ? openProblems(card) : [];
  };
  if (change.of === 'link') {
    return problemsOf(change.after.from).find(({ link }) => link && linkKey(link) === linkKey(change.after));
  }
  if (change.of === 'requirement') {
    // A new link answers for its own problems.
    const { id } = change.after;
    return problemsOf(id).find(({ link }) => !link || linksOf(before, id).some((each) => dequal(each, link)));
  }
  if (change.of !== 'class') return undefined;
  return findings.find(
    ({ classId, requirement, severity }) => classId === change.after.id && !requirement && severity !== 'info',
  );
}

function judgeCard(before: Project, after: Project, { after: { id } }: CardChange): ChangeVerdict | undefined {
  const [earlier, card] = [analyse(before).cards.get(id), analyse(after).cards.get(id)];
  if (!card) return undefined;
  if (card.requirement.skip) {
    const isWanted =
      earlier && isJudged(earlier.requirement) && (earlier.holder || suggestionFor(before, earlier)?.sure);
    return isWanted ? { tone: 'info', text: message('proposal.doubt.aside') } : undefined;
  }
  const holder = classOf(after, card.requirement);
  if (!holder) return undefined;
  const doubt = earlier && !dequal(earlier.needs, card.needs) ? secondOpinion(after, earlier, holder) : undefined;
  if (doubt) return { tone: 'info', text: { ...message('proposal.doubt.needs'), followedBy: doubt } };
  const { tone, headline, reason, isUnrelated } = verdictOn(after, card, holder);
  if (tone !== 'best' && tone !== 'fine') return { tone: tone === 'info' ? 'fine' : tone, text: reason };
  return { tone, text: isUnrelated ? message('proposal.nothing-breaks') : headline };
}

/**
 * The assistant gives both the needs and the class, so they agree. This is what would break on the needs that Septet had.
 * A model reads a card better than an unsure guess does, so such a guess is no grounds for doubt.
 */
function secondOpinion(project: Project, earlier: Card, holder: ProjectClass): Message | undefined {
  if (!earlier.sure) return undefined;
  const { tone, headline, reason } = verdictOn(project, earlier, holder);
  if ((tone !== 'error' && tone !== 'warning') || dequal(headline, ruleText('off-the-tree', 'title'))) return undefined;
  return reason.id === 'seen.probably' ? reason.followedBy : reason;
}
