import type { Message, MessageId } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Game } from '../../schemas/game';
import type { Link, LinkKind } from '../../schemas/link';
import type { Needs } from '../../schemas/needs';
import type { Project, Severity } from '../../schemas/project';
import type { Facts } from '../framework/facts';
import type { Assessment, Card, Finding, Fix } from '../judge/analysis';
import type { Claim } from '../judge/claims';
import type { LinkEnd } from '../judge/link-ends';
import type { Setting } from '../judge/setting';

type Titled<Id> = Id extends `rule.${infer Name}.title` ? Name : never;

/** A rule's id is valid only once the message catalogue has its title. */
export type RuleId = Titled<MessageId>;

type Corrected<Id> = Id extends `correction.${infer Answer}` ? Answer : never;

/** A need and the value to give it, such as `lasts.body`. */
export type Correction = Corrected<MessageId>;

/** What a finding says, where it can be more exact than its rule's page. */
export type Words = Partial<Pick<Finding, 'message' | 'reason'>>;

interface RuleHead {
  readonly id: RuleId;
  readonly severity: Severity;
  /** In a standalone game it is only a note: fine today, broken the day the game goes online. */
  readonly onlineOnly?: boolean;
}

/** One card in one class, with every need known. */
export interface Placement {
  readonly needs: Needs;
  readonly facts: Facts;
  readonly game: Game;
  readonly underModeBase: boolean;
}

export interface PlacementRule extends RuleHead {
  readonly scope: 'placement';
  /** An `exclusive` rule hides all the others. A `fallback` rule reports only when no other does. */
  readonly speaks?: 'exclusive' | 'fallback';
  /** It holds wherever the card is, so it is no reason to prefer one class to another. */
  readonly anywhere?: boolean;
  holds(placement: Placement): boolean;
  words?(card: Card, base: Base): Words;
  /** The answers under which the card would be right where it is, the likeliest first. */
  readonly corrections?: readonly Correction[];
  /** Fixes other than moving the card and correcting its needs. */
  fixes?(project: Project, card: Card): Fix[];
}

export interface Connection {
  readonly kind: LinkKind;
  readonly from: LinkEnd;
  readonly to: LinkEnd;
}

export interface LinkedCards {
  readonly link: Link;
  readonly from: Card;
  readonly to: Card;
}

export interface LinkRule extends RuleHead {
  readonly scope: 'link';
  holds(connection: Connection): boolean;
  /** What players would see, naming the card at the other end. */
  problem(to: string): Message;
  /** Fixes other than removing the link. */
  fixes(project: Project, linked: LinkedCards): Fix[];
}

/** One place where a card rule or a project rule holds. */
export interface Spot extends Words {
  /** This distinguishes it from the rule's other findings on the same card or class. */
  readonly detail?: string;
  readonly classId?: string;
}

/** What a card rule knows beyond its card's needs. */
export interface Surroundings extends Setting {
  readonly claims: readonly Claim[];
  /** For each claim, the first card to make it. */
  readonly firsts: ReadonlyMap<Claim, string>;
}

/** A rule about a card's wording and status, whatever its class. */
export interface CardRule extends RuleHead {
  readonly scope: 'card';
  /** It only says what is left to do, so there is nothing to waive. */
  readonly chore?: boolean;
  /** The card comes with the findings of the rules before this one. */
  find(card: Assessment, context: Surroundings): Spot[];
  fixes(project: Project, card: Assessment, finding: Finding): Fix[];
}

export interface ProjectRule extends RuleHead {
  readonly scope: 'project';
  /** The senders are the cards that say how often they change. */
  find(project: Project, senders: Iterable<Card>): Spot[];
  fixes(project: Project, finding: Finding, cards: Iterable<Card>): Fix[];
}

export type Rule = PlacementRule | LinkRule | CardRule | ProjectRule;

/** What a rule's page says under its title. Its findings say the first two. */
export const RULE_PARTS = ['problem', 'reason', 'fix', 'otherwise'] as const;

export function ruleText(id: RuleId, part: 'title' | (typeof RULE_PARTS)[number]): Message {
  return { id: `rule.${id}.${part}` };
}

type Definition<Kind extends Rule> = Omit<Kind, 'scope'>;

export const placementRule = (rule: Definition<PlacementRule>): PlacementRule => ({ ...rule, scope: 'placement' });
export const linkRule = (rule: Definition<LinkRule>): LinkRule => ({ ...rule, scope: 'link' });
export const cardRule = (rule: Definition<CardRule>): CardRule => ({ ...rule, scope: 'card' });
export const projectRule = (rule: Definition<ProjectRule>): ProjectRule => ({ ...rule, scope: 'project' });
