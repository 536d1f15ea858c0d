import { type Message, message } from '../../messages/translator';
import type { Link } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { linksOf } from '../project/requirements';
import { linkTraits } from '../rules/read-card';
import { DUTIES, type DutyId, type LinkedPlacement, ONLINE_DUTIES } from '../unreal/duties';
import { type Connection, crossesNothing, linkEnd } from '../unreal/link-ends';
import { isConstant, needsIn, normalised } from '../unreal/needs';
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

  const connect = (link: Link): Connection[] => {
    const [from, to] = [cards.get(link.from), cards.get(link.to)];
    if (!from?.holder || !to?.holder) return [];
    const connection = {
      ...linkTraits({ link, from, to }),
      from: linkEnd(normalised(from.needs), from.holder.facts),
      to: linkEnd(normalised(to.needs), to.holder.facts),
    };
    return crossesNothing(connection) ? [] : [connection];
  };
  const links = linksOf(project, id);
  const { facts, game, underModeBase, leftBehindAt } = card.holder;
  const broken = rulesIf(card.needs, card, card.holder).map((rule) => rule.id);
  const placement: LinkedPlacement = {
    facts,
    game,
    underModeBase,
    isLeftBehind: leftBehindAt !== undefined,
    needs: needsIn(facts, normalised(card.needs)),
    outgoing: links.filter(({ from }) => from === id).flatMap(connect),
    incoming: links.filter(({ to }) => to === id).flatMap(connect),
    outlivesBody: broken.includes('outlives-body'),
    outlivesMatch: broken.includes('outlives-match'),
  };
  const duties = game.net === 'standalone' ? DUTIES : [...DUTIES, ...ONLINE_DUTIES];
  return duties
    .filter(([, applies]) => applies(placement))
    .map(([duty]) => ({ id: duty, message: message(`duty.${duty}`) }));
}
