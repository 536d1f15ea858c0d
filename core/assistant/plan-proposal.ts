import { type Message, message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { linkKey } from '../../schemas/link';
import { travelKey } from '../../schemas/maps';
import { PROJECT_LIMITS, type Project } from '../../schemas/project';
import { heldChanges } from './held-changes';
import { CardMerge } from './merge-cards';
import { StructureMerge } from './merge-structure';
import type { Answer, LeaveOut } from './read-answer';
import { changedFields, type Outcome, type ProposedChange, takeChanges } from './take-changes';

/** What an answer would do to a project. Nothing is changed yet. */
export interface ProposalPlan {
  readonly project: Project;
  /** The project with all that was proposed, which gives names to new things. It is not fit to be saved. */
  readonly proposed: Project;
  readonly changes: readonly ProposedChange[];
  /** The changes that would disturb an agreed or a signed card. */
  readonly held: ReadonlySet<ProposedChange>;
  /** What could not be used of the last answer. */
  readonly leftOut: readonly Message[];
  readonly isMended: boolean;
}

/** Merges answers by id. Each after the first is a correction of those before it. */
export function planProposal(project: Project, answers: readonly Answer[]): ProposalPlan {
  let proposed = project;
  let leftOut: Message[] = [];
  const linkReasons = new Map<string, string>();
  for (const answer of answers) {
    leftOut = [...answer.leftOut];
    const leaveOut: LeaveOut = (reason) => void leftOut.push(reason);
    const cards = new CardMerge(new StructureMerge(proposed, answer.proposal, leaveOut), answer.proposal, leaveOut);
    for (const [key, why] of cards.linkReasons) linkReasons.set(key, why);
    proposed = cards.project;
  }
  assertWithinLimits(proposed);
  const changes = changesBetween(project, proposed, linkReasons);
  const isMended = answers.at(-1)?.isMended ?? false;
  return { project, proposed, changes, held: heldChanges(project, changes), leftOut, isMended };
}

/** What comes of a plan when no person ticks anything. */
export function takeUnheld({ project, changes, held }: ProposalPlan): Outcome {
  return takeChanges(
    project,
    changes.filter((each) => !held.has(each)),
  );
}

/** A larger project could be saved, but never opened again. */
function assertWithinLimits({ requirements, classes, links }: Project): void {
  const counts = { requirements: requirements.size, classes: classes.length, links: links.length };
  for (const list of ['requirements', 'classes', 'links'] as const) {
    const limit = PROJECT_LIMITS[list];
    if (counts[list] > limit) throw new UserError(message('proposal.project-full', { list, limit }));
  }
}

function changesBetween(before: Project, after: Project, linkReasons: ReadonlyMap<string, string>): ProposedChange[] {
  const changes = <const Of extends string, Thing extends object>(
    of: Of,
    listOf: (project: Project) => Iterable<Thing> | undefined,
    keyOf: (thing: Thing) => string,
    whyOf?: (thing: Thing) => string | undefined,
  ) => {
    const earlier = new Map([...(listOf(before) ?? [])].map((each) => [keyOf(each), each]));
    return [...(listOf(after) ?? [])].flatMap((thing) => {
      const was = earlier.get(keyOf(thing));
      if (was === thing || changedFields(was, thing).length === 0) return [];
      return [{ key: `${of} ${keyOf(thing)}`, of, before: was, after: thing, why: whyOf?.(thing) }];
    });
  };
  const idOf = ({ id }: { readonly id: string }): string => id;
  return [
    ...changes(
      'game',
      ({ game }) => [game],
      () => '',
    ),
    ...changes(
      'class',
      ({ classes }) => classes,
      idOf,
      ({ assistant }) => assistant?.why,
    ),
    ...changes('map', ({ maps }) => maps, idOf),
    ...changes('travel', ({ travels }) => travels, travelKey),
    ...changes(
      'requirement',
      ({ requirements }) => requirements.values(),
      idOf,
      ({ assistant }) => assistant?.why,
    ),
    ...changes(
      'link',
      ({ links }) => links,
      linkKey,
      (link) => linkReasons.get(linkKey(link)),
    ),
  ];
}
