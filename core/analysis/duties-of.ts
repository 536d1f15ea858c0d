import { type Message, message } from '../../messages/translator';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { linksOf } from '../project/requirements';
import { ruleContextOf } from '../rules/rule';
import { DUTIES, type DutyId, type LinkedPlacement, ONLINE_DUTIES } from '../unreal/duties';
import { type Connection, crossesNothing, type LinkEnd, linkEnd } from '../unreal/link-ends';
import { isConstant, normalised } from '../unreal/needs';
import { analyse } from './analyse';
import { rulesIf } from './judge';

export interface Duty {
  readonly id: DutyId;
  readonly message: Message;
}

/** What the programmer must do for a card to work where it is placed, on the best guesses at its needs. */
export function dutiesOf(project: Project, id: string): Duty[] {
  const { cards } = analyse(project);
  const card = cards.get(id);
  if (!card?.holder || isConstant(card.needs)) return [];

  const endAt = (end: string): LinkEnd | undefined => {
    const { needs = {}, holder } = cards.get(end) ?? {};
    return holder && linkEnd(normalised(needs), holder.facts);
  };
  const connect = ({ kind, ...ends }: Link): Connection[] => {
    const [from, to] = [endAt(ends.from), endAt(ends.to)];
    return from && to && !crossesNothing({ kind, from, to }) ? [{ kind, from, to }] : [];
  };
  const links = linksOf(project, id);
  const context = ruleContextOf(project);
  const broken = rulesIf(card.needs, card, card.holder, context).map((rule) => rule.id);
  const placement: LinkedPlacement = {
    ...context,
    facts: card.holder.facts,
    needs: normalised(card.needs),
    outgoing: links.filter(({ from }) => from === id).flatMap(connect),
    incoming: links.filter(({ to }) => to === id).flatMap(connect),
    outlivesBody: broken.includes('outlives-body'),
    outlivesMatch: broken.includes('outlives-match'),
  };
  const duties = project.game.net === 'standalone' ? DUTIES : [...DUTIES, ...ONLINE_DUTIES];
  return duties
    .filter(([, applies]) => applies(placement))
    .map(([duty]) => ({ id: duty, message: message(`duty.${duty}`) }));
}
