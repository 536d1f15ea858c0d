import type { Message, MessageId } from '../../messages/translator';
import type { Game } from '../../schemas/game';
import type { Project, Severity } from '../../schemas/project';
import { conditionsOf } from '../project/conditions';
import type { Connection } from '../unreal/link-ends';
import type { Placement } from '../unreal/needs';
import type { Claim } from './claims';
import type { Assessment, Finding, Fix, RuleId } from './finding';
import type { Card, Holder, LinkedCards } from './read-card';

/** The parts of a project that affect how every card is judged. */
export interface RuleContext extends Pick<Project, 'severities'> {
  /** The game as a whole. A placed card is judged by that of its class's maps. */
  readonly game: Game;
}

export function ruleContextOf(project: Project): RuleContext {
  return { game: conditionsOf(project).game, severities: project.severities };
}

export function contextIn(holder: Holder | undefined, context: RuleContext): RuleContext {
  return holder ? { ...context, game: holder.game } : context;
}

type CorrectionOf<Id> = Id extends `correction.${infer Answer}` ? Answer : never;

/** A need and the value to give it, such as `lasts.body`. */
export type Correction = CorrectionOf<MessageId>;

/** What a finding says, where it can be more exact than its rule's page. */
export type FindingText = Partial<Pick<Finding, 'message' | 'reason'>>;

interface RuleBase {
  readonly id: RuleId;
  readonly severity: Severity;
  /** In a standalone game it is only a note: fine today, broken the day the game goes online. */
  readonly onlineOnly?: boolean;
}

export interface PlacementRule extends RuleBase {
  readonly scope: 'placement';
  /** An `exclusive` rule hides all the others. A `fallback` rule reports only when no other does. */
  readonly precedence?: 'exclusive' | 'fallback';
  /** Nothing breaks: it only says what is usual, so a team's own convention overrules it. */
  readonly isConventional?: boolean;
  /** It holds wherever the card is, so it is no reason to prefer one class to another. */
  readonly anywhere?: boolean;
  /** A part that serves several actors is in order if this does not hold on the one that stands for them all. */
  readonly mainOwnerOnly?: boolean;
  holds(placement: Placement): boolean;
  explain?(card: Card, holder: Holder): FindingText;
  /** The answers under which the card would be right where it is, the likeliest first. */
  readonly corrections?: readonly Correction[];
  /** Fixes other than moving the card and correcting its needs. */
  fixes?(project: Project, card: Card): Fix[];
}

export interface LinkRule extends RuleBase {
  readonly scope: 'link';
  holds(connection: Connection): boolean;
  /** What players would see, naming the card at the other end. */
  problem(to: string, linked: LinkedCards): Message;
  /** Fixes other than removing the link. */
  fixes(project: Project, linked: LinkedCards): Fix[];
}

/** One place where a card rule or a project rule holds. */
export interface Violation extends FindingText {
  /** This distinguishes it from the rule's other findings on the same card or class. */
  readonly detail?: string;
  readonly classId?: string;
}

/** What a card rule knows beyond its card's needs. */
export interface CardRuleContext extends RuleContext {
  readonly claims: readonly Claim[];
  /** For each claim, the first card to make it. */
  readonly firsts: ReadonlyMap<Claim, string>;
}

/** A rule about a card's wording and status, whatever its class. */
export interface CardRule extends RuleBase {
  readonly scope: 'card';
  /** It only says what is left to do, so there is nothing to waive. */
  readonly isTodo?: boolean;
  /** The card comes with the findings of the rules before this one. */
  find(card: Assessment, context: CardRuleContext): Violation[];
  fixes(project: Project, card: Assessment, finding: Finding): Fix[];
}

export interface ProjectRule extends RuleBase {
  readonly scope: 'project';
  /** The senders are the cards that say how often they change. */
  find(project: Project, senders: Iterable<Card>): Violation[];
  fixes(project: Project, finding: Finding, cards: Iterable<Card>): Fix[];
}

export type Rule = PlacementRule | LinkRule | CardRule | ProjectRule;

/** What a rule's page says under its title. Its findings say the first two. */
export const RULE_PARTS = ['problem', 'reason', 'fix', 'otherwise'] as const;

export function ruleText(id: RuleId, part: 'title' | (typeof RULE_PARTS)[number]): Message {
  return { id: `rule.${id}.${part}` };
}

type RuleDefinition<Kind extends Rule> = Omit<Kind, 'scope'>;

export const placementRule = (rule: RuleDefinition<PlacementRule>): PlacementRule => ({ ...rule, scope: 'placement' });
export const linkRule = (rule: RuleDefinition<LinkRule>): LinkRule => ({ ...rule, scope: 'link' });
export const cardRule = (rule: RuleDefinition<CardRule>): CardRule => ({ ...rule, scope: 'card' });
export const projectRule = (rule: RuleDefinition<ProjectRule>): ProjectRule => ({ ...rule, scope: 'project' });
