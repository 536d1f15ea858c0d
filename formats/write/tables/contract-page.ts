import { analyse } from '../../../core/analysis/analyse';
import { groupBy } from '../../../core/collections';
import type { Contract } from '../../../core/contract/contract';
import { memberOf } from '../../../core/contract/member';
import { titleOfCard } from '../../../core/naming/plain-name';
import { classOf } from '../../../core/project/classes';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { CarrierRpc, Drafts } from '../cpp/class-draft';
import { draftsOf } from '../cpp/skeleton-of';
import { type ReportLine, type Span, styled } from './report';
import { signedLines } from './wording';

/** What the sections of one contract share: the code that is planned for it, and how they refer to each other. */
export class ContractPage {
  readonly project: Project;
  /** The page takes its RPCs and constructors from the skeleton, so that the two cannot disagree. */
  readonly drafts: Drafts;
  readonly signed: ReadonlyMap<string, ReportLine>;
  private readonly anchors: ReadonlyMap<object, string>;
  private readonly carriers: ReadonlyMap<string, readonly (CarrierRpc & { readonly host: ProjectClass })[]>;

  constructor(
    readonly contract: Contract,
    readonly t: Translator,
  ) {
    const { project, groups, unplaced, signings } = contract;
    this.project = project;
    this.drafts = draftsOf(project, t);
    this.signed = signedLines(signings, t);
    const cards = [...groups.flatMap((group) => group.cards), ...unplaced];
    this.anchors = new Map<object, string>([
      ...groups.map(({ holder }, index) => [holder, `class-${index + 1}`] as const),
      ...cards.map(({ requirement }, index) => [requirement, `card-${index + 1}`] as const),
    ]);
    const carriers = [...this.drafts].flatMap(([host, draft]) => draft.carriers.map((rpc) => ({ ...rpc, host })));
    this.carriers = groupBy(carriers, ({ target }) => target.id);
  }

  /** The anchor of a class or a card, if it is on this page. */
  anchorOf(subject: object): string | undefined {
    return this.anchors.get(subject);
  }

  classLink(projectClass: ProjectClass): Span {
    return styled('code', projectClass.name, this.anchorOf(projectClass));
  }

  /** A card by its member, qualified unless it is in the class `here`. One with no member goes by its id and title. */
  cardLink(id: string, here?: ProjectClass): ReportLine {
    const requirement = analyse(this.project).cards.get(id)?.requirement;
    if (!requirement) return [id];
    const holder = classOf(this.project, requirement);
    const member = holder && memberOf(this.project, id);
    const to = this.anchorOf(requirement);
    if (holder && member) return [this.memberLink(holder, member.symbol, here, to)];
    const where = holder && holder !== here ? [' (', this.classLink(holder), ')'] : [];
    return [styled('quiet', id, to), ' ', titleOfCard(requirement), ...where];
  }

  /** The RPCs through which a card is reached from another machine, by one caller or by any. */
  carrierLinks(id: string, here?: ProjectClass, caller?: string): Span[] {
    return (this.carriers.get(id) ?? [])
      .filter(({ callers }) => caller === undefined || callers.includes(caller))
      .map(({ host, name }) => this.memberLink(host, name, here, this.anchorOf(host)));
  }

  private memberLink(holder: ProjectClass, symbol: string, here: ProjectClass | undefined, to?: string): Span {
    return styled('code', holder === here ? symbol : `${holder.name}::${symbol}`, to);
  }
}
