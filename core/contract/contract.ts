import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { classOf } from '../project/classes';
import type { Assessment, Finding } from '../rules/finding';
import { ownerOf } from './owners';
import { type ContractPart, isInPart } from './part';
import type { Progress } from './progress';
import { type SignatureStatus, signatureStatuses } from './signing';

export interface ClassGroup {
  readonly holder: ProjectClass;
  readonly cards: readonly Assessment[];
}

/** A project, or a part of it, arranged in the order that every export uses. */
export interface Contract {
  readonly project: Project;
  readonly part?: ContractPart;
  /** The whole contract has every class. A part has only the classes that concern it. */
  readonly groups: readonly ClassGroup[];
  readonly unplaced: readonly Assessment[];
  readonly setAside: readonly Assessment[];
  /** The errors and warnings that are not waived, both on these cards and on the project as a whole. */
  readonly open: readonly Finding[];
  readonly signings: readonly SignatureStatus[];
  /** Counts of what lies outside the part, which its export still mentions. */
  readonly elsewhere: { readonly unplaced: number; readonly errors: number };
  /** It is present if the code was scanned. */
  readonly progress?: Progress;
  /** Limits the rows of each table in a preview. The counts still cover every card. */
  readonly mostRows?: number;
}

const errorCount = (findings: readonly Finding[]): number =>
  findings.filter((each) => each.severity === 'error').length;

export function contractOf(project: Project, part?: ContractPart): Contract {
  const { cards, findings } = analyse(project);
  const held = new Map(project.classes.map((each): [ProjectClass, Assessment[]] => [each, []]));
  const unplaced: Assessment[] = [];
  const setAside: Assessment[] = [];
  const included = new Set<string>();
  const owners = new Set(part?.by === 'owner' ? [part.key] : []);
  let unplacedElsewhere = 0;
  for (const card of cards.values()) {
    const { requirement } = card;
    // A detail is told under its card.
    if (requirement.partOf !== undefined) continue;
    const holder = classOf(project, requirement);
    if (!part || isInPart(project, part, card)) {
      (holder ? held.get(holder) : requirement.skip ? setAside : unplaced)?.push(card);
      included.add(requirement.id);
      owners.add(ownerOf(project, requirement));
    } else if (!holder && !requirement.skip) unplacedElsewhere++;
  }
  const isNamed = ({ id, owner }: ProjectClass): boolean =>
    !part || (part.by === 'class' && id === part.key) || (part.by === 'owner' && owner === part.key);
  const open = findings.filter(
    ({ severity, requirement }) => severity !== 'info' && (requirement === undefined || included.has(requirement)),
  );
  return {
    project,
    part,
    groups: [...held].flatMap(([holder, cards]) => (cards.length > 0 || isNamed(holder) ? { holder, cards } : [])),
    unplaced,
    setAside,
    open,
    signings: signatureStatuses(project).filter(({ owner }) => !part || owners.has(owner)),
    elsewhere: { unplaced: unplacedElsewhere, errors: errorCount(findings) - errorCount(open) },
  };
}
